summary: >-
  Scores are averaged within each test commit, and then over the two. A deleted file is never an answer, and an added
  one is never expected.
parameters: { events: 2, diffs: false }
fixture:
  commits:
    - { write: [v/a, x/c, y/d], repeat: 3 }
    - { write: [v/a, w/b], repeat: 4 }
    - { write: [v/a, x/c, y/d] } # Commit 7, a test commit.
    - { delete: [w/b] }
    - { write: [y/d] }
    - { write: [v/a, y/d, z/n] } # Commit 10, the other.
    - { write: [z/n] }
# Commit 7 changes a, c and d. Before it, a has 7 commits, b 4, and c and d 3 each.
#   Seed a: all three answer b c d, so (1/2 + 2/3) / 2 = 7/12.
#   Seed c or d: adit and tarmaq answer just the other two, so 1. frequent has b between them, so (1 + 2/3) / 2 = 5/6.
#   Hidden a: all three put it first.
#   Hidden c or d: tarmaq uses only the commits with both files of the query, and adit gives it 0.32 + 0.77 against
#   b's 0.48, so 1. frequent has b before it, so 1/2.
# Commit 10 changes a and d. b is gone, and n is new. With two files, AP and MRR are the same.
#   From d: all three put a first.
#   From a: c and d tie on shared commits. tarmaq goes by path, so 1/2. frequent has d (5) before c (4), so 1. So has
#   adit, by the second step and by activity.
expect:
  outputs:
    events:
      columns: [position, method, seed_ap_permille, forgot_mrr_permille]
      rows:
        - [7, adit, 861, 1000]
        - [7, frequent, 750, 667]
        - [7, tarmaq, 861, 1000]
        - [10, adit, 1000, 1000]
        - [10, frequent, 1000, 1000]
        - [10, tarmaq, 750, 750]
    scores:
      columns: [method, seed_ap_permille, seed_hit_permille, forgot_mrr_permille]
      rows:
        - [adit, 931, 1000, 1000]
        - [frequent, 875, 1000, 833]
        - [tarmaq, 806, 1000, 875]
    alarm: { test_events: 2, complete_commits: 5 }

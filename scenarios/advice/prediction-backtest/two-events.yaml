summary: >-
  Scores are averaged within each test commit, and then over the two. A deleted file is never an answer, and an added
  one is never expected.
parameters: { events: 2 }
# The test commits are 7 and 10.
inputs:
  changes:
    columns: [position, path, status]
    rows:
      [
        [0, v/a, A],
        [0, x/c, A],
        [0, y/d, A],
        [1, v/a, M],
        [1, x/c, M],
        [1, y/d, M],
        [2, v/a, M],
        [2, x/c, M],
        [2, y/d, M],
        [3, v/a, M],
        [3, w/b, A],
        [4, v/a, M],
        [4, w/b, M],
        [5, v/a, M],
        [5, w/b, M],
        [6, v/a, M],
        [6, w/b, M],
        [7, v/a, M],
        [7, x/c, M],
        [7, y/d, M],
        [8, w/b, D],
        [9, y/d, M],
        [10, v/a, M],
        [10, y/d, M],
        [10, z/n, A],
        [11, z/n, M],
      ]
  touches:
    columns: [position, path, status, file, today]
    rows:
      [
        [0, v/a, A, 0, v/a],
        [0, x/c, A, 2, x/c],
        [0, y/d, A, 3, y/d],
        [1, v/a, M, 0, v/a],
        [1, x/c, M, 2, x/c],
        [1, y/d, M, 3, y/d],
        [2, v/a, M, 0, v/a],
        [2, x/c, M, 2, x/c],
        [2, y/d, M, 3, y/d],
        [3, v/a, M, 0, v/a],
        [3, w/b, A, 1, null],
        [4, v/a, M, 0, v/a],
        [4, w/b, M, 1, null],
        [5, v/a, M, 0, v/a],
        [5, w/b, M, 1, null],
        [6, v/a, M, 0, v/a],
        [6, w/b, M, 1, null],
        [7, v/a, M, 0, v/a],
        [7, x/c, M, 2, x/c],
        [7, y/d, M, 3, y/d],
        [8, w/b, D, 1, null],
        [9, y/d, M, 3, y/d],
        [10, v/a, M, 0, v/a],
        [10, y/d, M, 3, y/d],
        [10, z/n, A, 4, z/n],
        [11, z/n, M, 4, z/n],
      ]
  labels: []
  members:
    columns: [member, position, landed]
    rows:
      - [0, 0, 0]
      - [1, 1, 1]
      - [2, 2, 2]
      - [3, 3, 3]
      - [4, 4, 4]
      - [5, 5, 5]
      - [6, 6, 6]
      - [7, 7, 7]
      - [8, 8, 8]
      - [9, 9, 9]
      - [10, 10, 10]
      - [11, 11, 11]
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
#
# No more than three commits before 10 score over 0.35 (3, 8 and 9), so that is the threshold.
#   Caught at 7: all three, with a share of 0.72 from c or d. At 10: a (0.48), but not d (0.30). (1 + 1/2) / 2 = 3/4.
#   False alarms: 8 (a, 0.76), 9 (a, 0.68) and 10 (c, a share of 0.65), but not 7 (b, 0.24) or 11.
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
      rows: [[adit, 931, 1000, 1000], [frequent, 875, 1000, 833], [tarmaq, 806, 1000, 875]]
    alarm: { test_events: 2, caught_permille: 750, complete_commits: 5, false_alarm_permille: 600 }

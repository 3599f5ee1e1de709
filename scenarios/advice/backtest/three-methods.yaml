summary: The three methods that see only paths rank the files of one commit differently, and each gets its own scores.
fixture:
  commits:
    - { write: [v/a, w/b], repeat: 3 }
    - { write: [v/a, x/c], repeat: 2 }
    - { write: [y/d], repeat: 6 }
    - { write: [z/e] }
    - { write: [v/a, x/c, z/e] } # The test commit.
parameters: { events: 1, diffs: false }
# frequent counts d 6, a 5, b 3, c 2, e 1. For a, tarmaq puts b (3 commits) before c (2).
# adit weighs a's commits by 3 / (3 + r), so c (1 + 3/4 = 1.75) comes before b (3/5 + 3/6 + 3/7 = 1.53).
#
#   Seed      a                            c                           e               AP     Hit
#   adit      c b: 1/2                     a: 1/2                      nothing: 0      1/3    2/3
#   tarmaq    b c: (1/2) / 2               a: 1/2                      nothing: 0      1/4    2/3
#   frequent  d b c e: (1/3 + 2/4) / 2     d a b e: (1/2 + 2/4) / 2    d a b c: 1/2    17/36  1
#
#   Hidden    a             c             e             MRR
#   adit      a: 1          c b: 1        b: 0          2/3
#   tarmaq    a: 1          b c: 1/2      b: 0          1/2
#   frequent  d a b: 1/2    d b c: 1/3    d b e: 1/3    7/18
expect:
  outputs:
    scores:
      columns: [method, seed_ap_permille, seed_hit_permille, forgot_mrr_permille]
      rows: [[frequent, 472, 1000, 389], [adit, 333, 667, 667], [tarmaq, 250, 667, 500]]

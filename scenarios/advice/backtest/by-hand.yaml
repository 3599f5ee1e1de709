summary: >-
  The one test commit changes a and b, which shared two commits while c changed alone in four. All methods but frequent
  rank the partner first; frequent ranks c first, and the partner second.
fixture:
  commits:
    - { write: [x/a, y/b], repeat: 2 }
    - { write: [z/c], repeat: 4 }
    - { write: [x/a, y/b] }
parameters: { events: 1 }
expect:
  outputs:
    scores:
      columns: [method, seed_ap_permille, seed_hit_permille, forgot_mrr_permille]
      rows:
        [
          [adit, 1000, 1000, 1000],
          [adit-change, 1000, 1000, 1000],
          [tarmaq, 1000, 1000, 1000],
          [frequent, 500, 1000, 500],
        ]
    alarm: { false_alarm_permille: 0 }

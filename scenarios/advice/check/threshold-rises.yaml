summary: Where a has often changed without b after runs of changing with it, one more such commit is no news.
fixture:
  commits:
    - &both { write: [a, b], repeat: 6 }
    - &alone { write: [a] }
    - *both
    - *alone
    - *both
    - *alone
    - *both
    - *alone
    - *both
    - *alone
    - *alone
    - { write: [a, b] }
  work_tree: { staged: { a: edit } }
expect:
  outputs:
    warnings: []
  claims:
    - { value: receipt.best_score_permille, at_least: 500 }
    - { value: receipt.threshold_permille, at_least: 700 }

summary: Two files with unlike names first change together in the commit under test, so every method must miss them.
inputs:
  changes: { columns: [position, path, status], rows: [[0, x/a, A], [1, y/b, A], [600, x/a, M], [600, y/b, M]] }
  touches:
    columns: [position, path, status, file, today]
    rows: [[0, x/a, A, 0, x/a], [1, y/b, A, 1, y/b], [600, x/a, M, 0, x/a], [600, y/b, M, 1, y/b]]
  labels: []
  members: { columns: [member, position, landed], rows: [[0, 0, 0], [1, 1, 1], [2, 600, 600]] }
expect:
  outputs:
    alarm: { test_events: 1, caught_permille: 0 }
  claims:
    - { value: scores.count, equals: 3 }
    - { every: scores.seed_hit_permille, equals: 0 }

summary: Three shared commits are enough for a warning, and two are not.
fixture: { commits: [{ write: [q], label: tip }] }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  touches:
    columns: [position, path, status, file, today]
    rows:
      - [0, q, A, 0, q]
      - [0, thrice, A, 1, thrice]
      - [1, q, M, 0, q]
      - [1, thrice, M, 1, thrice]
      - [1, twice, A, 2, twice]
      - [2, q, M, 0, q]
      - [2, thrice, M, 1, thrice]
      - [2, twice, M, 2, twice]
  labels: []
  names: { columns: [path, file, live], rows: [[q, 0, true], [thrice, 1, true], [twice, 2, true]] }
  new_touches: []
  new_labels: []
  new_names: []
  settings: {}
  pending: [{ path: q, status: M }]
expect:
  outputs:
    warnings: [{ path: thrice, because_path: q, support: 3, changes: 3 }]
    receipt: { threshold_permille: 350, calibration_commits: 2 }

summary: A file that was in all three of another's changes is warned of, and one that was in only two is a hint.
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
  blobs: { partial_clone: null }
  ids: { hex: "@tip @tip @tip" }
  new_ids: { hex: "" }
  landings: []
  new_landings: []
  versions: [{ path: q, status: M, before: null, after: null, in_work_tree: false, is_earlier: false }]
  review: { dismissed: [], passed: null }
expect:
  outputs:
    warnings: [{ path: thrice, because_path: q, support: 3, changes: 3 }]
    hints: [{ path: twice, support: 2 }]
    receipt: { threshold_permille: 400, calibration_commits: 0, unread_files: 1 }

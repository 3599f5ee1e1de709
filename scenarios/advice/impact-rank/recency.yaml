summary: At equal counts the more recent partner is first, a bot's commit counts, and an ignored one does not.
parameters: { paths: [q] }
fixture: { commits: [{ write: [q], label: tip }] }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  touches:
    columns: [position, path, status, file, today]
    rows:
      - [0, early, A, 1, early]
      - [0, q, A, 0, q]
      - [1, late.test.js, A, 2, late.test.js]
      - [1, q, M, 0, q]
      - [2, noise, A, 3, noise]
      - [2, q, M, 0, q]
  labels: { columns: [position, commit, role, why], rows: [[1, c1, bot, ""], [2, c2, ignored, ""]] }
  names:
    columns: [path, file, live]
    rows: [[early, 1, true], [late.test.js, 2, true], [noise, 3, true], [q, 0, true]]
  new_touches: []
  new_labels: []
  new_names: []
  blobs: { partial_clone: null }
  ids: { hex: "@tip @tip @tip" }
  new_ids: { hex: "" }
  landings: []
  new_landings: []
  versions: []
  settings: { exclude: [noise] }
  absent: { paths: [] }
expect:
  outputs:
    suggestions:
      columns: [path, support, changes, confidence_permille, role]
      rows: [[late.test.js, 1, 2, 500, test], [early, 1, 2, 500, source]]
    receipt: { commits_set_aside: 1 }

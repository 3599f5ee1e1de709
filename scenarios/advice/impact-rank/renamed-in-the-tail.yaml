summary: A partner that the tail renames goes by its new name, with the changes of both parts.
parameters: { paths: [q] }
fixture: { commits: [{ write: [q], label: root }, { write: [q], label: tip, message: Rename }] }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  touches: { columns: [position, path, status, file, today], rows: [[0, old, A, 1, old], [0, q, A, 0, q]] }
  labels: []
  names: { columns: [path, file, live], rows: [[old, 1, true], [q, 0, true]] }
  new_touches: { columns: [position, path, status, file, today], rows: [[1, new, R, 1, new], [1, q, M, 0, q]] }
  new_labels: []
  new_names: { columns: [path, file, live], rows: [[new, 1, true], [old, 1, false]] }
  blobs: { partial_clone: null }
  ids: { hex: "@root" }
  new_ids: { hex: "@tip" }
  landings: []
  new_landings: []
  versions: []
  settings: {}
  absent: { paths: [] }
expect:
  outputs:
    suggestions: [{ path: new, support: 2, changes: 2, example_commit: "@tip", example_subject: Rename }]

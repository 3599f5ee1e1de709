summary: With all roles, every line is counted.
fixture:
  commits:
    - { write: { a.js: "1\n", old/yarn.lock: "1\n2\n", yarn.lock: "1\n" } }
    - { delete: [old/yarn.lock], label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  files:
    columns: [path, generated, vendored, documentation]
    rows: [[a.js, null, null, null], [yarn.lock, null, null, null]]
  settings: {}
parameters: { all_roles: true }
expect:
  outputs:
    lines:
      columns: [position, path, added]
      rows: [[0, a.js, 1], [0, old/yarn.lock, 2], [0, yarn.lock, 1], [1, old/yarn.lock, 0]]

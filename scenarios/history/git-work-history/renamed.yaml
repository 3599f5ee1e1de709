summary: So it is if a lockfile is renamed to a file that counts.
fixture:
  commits:
    - { write: { yarn.lock: "1\n2\n3\n4\n" } }
    - { rename: { yarn.lock: sample.js }, write: { sample.js: "1\n2\n3\n4\n5\n" }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  files: { columns: [path, generated, vendored, documentation], rows: [[sample.js, null, null, null]] }
  settings: {}
expect:
  outputs:
    lines:
      columns: [position, path, added]
      rows: [[0, yarn.lock, 4], [1, sample.js, 1], [1, yarn.lock, 0]]

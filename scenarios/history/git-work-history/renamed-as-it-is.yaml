summary: So it is if that rename changes no line.
fixture:
  commits:
    - { write: { yarn.lock: "1\n2\n3\n4\n" } }
    - { rename: { yarn.lock: sample.js }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  files: { columns: [path, generated, vendored, documentation], rows: [[sample.js, null, null, null]] }
  settings: {}
expect:
  outputs:
    lines:
      columns: [position, path, added]
      rows: [[0, yarn.lock, 4], [1, sample.js, 0], [1, yarn.lock, 0]]

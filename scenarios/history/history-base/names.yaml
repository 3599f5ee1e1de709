summary: Every path that a file has had still names it.
fixture:
  commits:
    - { write: [a, b] }
    - { rename: { a: c }, delete: [b], label: anchor }
    - { rename: { c: d }, write: { b: Another file. }, label: tip }
inputs:
  source: { commit: "@anchor", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  ignored_revs: []
  settings: {}
expect:
  outputs:
    names: { columns: [path, file, live], rows: [[a, 0, false], [b, 1, false], [c, 0, true]] }
    extent: { changes: 2, files: 2 }

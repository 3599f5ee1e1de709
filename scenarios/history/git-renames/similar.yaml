summary: A file that moves with a small edit is renamed; one that is replaced by other text is not.
fixture:
  commits:
    - { write: [a, b], label: root }
    - { rename: { a: c }, delete: [b], write: { c: null, d: Nothing like it. }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, "@root", 0, 0, "", ""], [1, "@tip", 0, 1, "", ""]]
  changes: { columns: [position, path, status], rows: [[1, a, D], [1, b, D], [1, c, A], [1, d, A]] }
  prelude: []
  ancestry: []
  merges: []
expect:
  outputs:
    renames: [{ position: 1, from: a, to: c, kind: rename }]
  claims:
    - { every: renames.similarity, at_least: 50, at_most: 99 }

summary: A file that moves with a small edit is renamed; one that is replaced by other text is not.
fixture:
  commits:
    - { write: [a, b] }
    - { rename: { a: c }, delete: [b], write: { c: null, d: Nothing like it. }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  commits: [{ position: 1, commit: "@tip", time: 0, parents: 1, author: "", subject: "" }]
  changes: { columns: [position, path, status], rows: [[1, a, D], [1, b, D], [1, c, A], [1, d, A]] }
expect:
  outputs:
    renames: [{ position: 1, from: a, to: c }]
  claims:
    - { every: renames.similarity, at_least: 50, at_most: 99 }

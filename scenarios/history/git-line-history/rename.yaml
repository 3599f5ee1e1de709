summary: A rename counts only the lines that changed, under the new name, and a binary file has no count.
fixture:
  commits:
    - { write: { b: "1\n2\n3\n4\n", "9\t9\tx": "\0" } }
    - { rename: { b: a }, write: { a: "1\n2\n3\n4\n5\n" }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
expect:
  outputs:
    lines:
      columns: [position, path, added, deleted]
      rows: [[0, "9\t9\tx", null, null], [0, b, 4, 0], [1, a, 1, 0], [1, b, 0, 0]]

summary: A file that is only indented loses its touch, and one that is edited too keeps the lines of the edit.
fixture:
  commits:
    - { write: { a: "1\n2\n", b: "1\n2\n" }, label: root }
    - { write: { a: " 1\n 2\n", b: " 1\n 2\n3\n" }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, "@root", 0, 0, "", ""], [1, "@tip", 0, 1, "", ""]]
  touches: { columns: [position, path, status, file, today], rows: [[1, a, M, 0, a], [1, b, M, 1, b]] }
  lines: { columns: [position, path, added, deleted], rows: [[1, a, 2, 2], [1, b, 3, 2]] }
  mode_changes: []
  labels: []
  roles: { columns: [path, role, why, included], rows: [[a, source, "", true], [b, source, "", true]] }
expect:
  outputs:
    touches: [{ position: 1, path: b }]
    lines: { columns: [path, added, deleted], rows: [[a, 0, 0], [b, 1, 0]] }
    receipt: { changes: 1, lines: 8 }

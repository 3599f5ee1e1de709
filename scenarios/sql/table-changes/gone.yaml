summary: A file that is gone goes by its last name, apart from a later file that took that path.
inputs:
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, c0, 0, 0, A, Add], [1, c1, 0, 1, A, Move], [2, c2, 0, 1, A, Delete], [3, c3, 0, 1, A, Add]]
  touches:
    columns: [position, path, status, file, today]
    rows: [[0, a, A, 0, null], [1, b, R, 0, null], [2, b, D, 0, null], [3, b, A, 1, b]]
  lines:
    columns: [position, path, added, deleted]
    rows: [[0, a, 3, 0], [1, a, 0, 0], [1, b, 1, 0], [2, b, 0, 4], [3, b, 9, 0]]
  renames: [{ position: 1, from: a, to: b, similarity: 75, kind: rename }]
expect:
  outputs:
    rows:
      columns: [commit, path, added, deleted, status, path_then, live]
      rows:
        - [c0, b, 3, 0, A, a, false]
        - [c1, b, 1, 0, R, b, false]
        - [c2, b, 0, 4, D, b, false]
        - [c3, b, 9, 0, A, b, true]

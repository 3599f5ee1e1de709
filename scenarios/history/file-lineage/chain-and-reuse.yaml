summary: a becomes b and then c; a path that is used again, after a rename or a deletion, is another file.
inputs:
  changes:
    columns: [position, path, status]
    rows: [[0, a, A], [0, x, A], [1, a, D], [1, b, A], [2, a, A], [2, x, D], [3, b, D], [3, c, A], [4, x, A]]
  renames: { columns: [position, from, to, similarity, kind], rows: [[1, a, b, 100, rename], [3, b, c, 90, rename]] }
  ancestry: []
  prelude: []
  branch_moves: []
  merge_moves: []
  files:
    columns: [path, generated, vendored, documentation]
    rows: [[a, null, null, null], [c, null, null, null], [x, null, null, null]]
expect:
  outputs:
    touches:
      columns: [position, path, status, today]
      rows: [[0, a, A, c], [0, x, A, null], [1, b, R, c], [2, a, A, a], [2, x, D, null], [3, c, R, c], [4, x, A, x]]

summary: An edit under the old name, on a branch that had not yet seen the rename, is still that file's.
inputs:
  changes: { columns: [position, path, status], rows: [[0, a, A], [1, a, D], [1, b, A], [2, a, M]] }
  renames: [{ position: 1, from: a, to: b, similarity: 100, kind: rename }]
  ancestry:
    columns: [step, side, position, parent]
    rows: [[0, 0, 0, null], [1, 0, 1, 0], [2, 0, 2, 0], [3, 0, null, 1], [3, 1, null, 2]]
  prelude: []
  branch_moves: []
  merge_moves: []
  files: [{ path: b, generated: null, vendored: null, documentation: null }]
expect:
  claims:
    - { every: touches.today, equals: b }

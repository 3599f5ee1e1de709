summary: A path that two branches each add, as after a cherry-pick, is one file once they merge.
inputs:
  changes: { columns: [position, path, status], rows: [[0, base, A], [1, a, A], [2, a, A]] }
  renames: []
  ancestry:
    columns: [step, side, position, parent]
    rows: [[0, 0, 0, null], [1, 0, 1, 0], [2, 0, 2, 0], [3, 0, null, 1], [3, 1, null, 2]]
  prelude: []
  branch_moves: []
  merge_moves: []
  files:
    columns: [path, generated, vendored, documentation]
    rows: [[a, null, null, null], [base, null, null, null]]
expect:
  outputs:
    touches: { columns: [position, today], rows: [[0, base], [1, a], [2, a]] }

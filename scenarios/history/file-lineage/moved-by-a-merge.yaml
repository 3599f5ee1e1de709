summary: A merge puts another project in a folder. Both had a file named lib, and each keeps its own commit.
inputs:
  changes: { columns: [position, path, status], rows: [[0, lib, A], [1, lib, A]] }
  renames: []
  ancestry:
    columns: [step, side, position, parent]
    rows: [[0, 0, 0, null], [1, 0, 1, null], [2, 0, null, 0], [2, 1, null, 1]]
  prelude: []
  branch_moves: []
  merge_moves: [{ step: 2, side: 1, to: sub/lib, from: lib }]
  files:
    columns: [path, generated, vendored, documentation]
    rows: [[lib, null, null, null], [sub/lib, null, null, null]]
expect:
  outputs:
    touches: { columns: [position, today], rows: [[0, lib], [1, sub/lib]] }

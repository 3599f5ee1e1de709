summary: >-
  A branch deletes a and adds another file at its path, which the merge keeps. The main branch's edits, even the later
  one, were made to the old file.
inputs:
  changes: { columns: [position, path, status], rows: [[0, a, A], [1, a, M], [2, a, D], [3, a, A], [4, a, M]] }
  renames: []
  # The main branch is 0, 1 and 4. The other is 2 and 3.
  ancestry:
    columns: [step, side, position, parent]
    rows: [[0, 0, 0, null], [1, 0, 1, 0], [2, 0, 2, 0], [3, 0, 3, 2], [4, 0, 4, 1], [5, 0, null, 4], [5, 1, null, 3]]
  prelude: []
  branch_moves: []
  merge_moves: []
  files: [{ path: a, generated: null, vendored: null, documentation: null }]
expect:
  outputs:
    touches: { columns: [position, today], rows: [[0, null], [1, null], [2, null], [3, a], [4, null]] }

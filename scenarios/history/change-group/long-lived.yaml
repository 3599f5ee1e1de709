summary: The commits of a release line count for themselves, and all land with its merge.
inputs:
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, c0, 0, 0, Ann, Start], [1, c1, 1, 1, Bo, Code], [2, c2, 2, 1, Cy, Test]]
  ancestry:
    columns: [step, side, position, parent]
    rows: [[0, 0, 0, null], [1, 0, 1, 0], [2, 0, 2, 1], [3, 0, null, 0], [3, 1, null, 2]]
  merges: [{ step: 3, commit: m, time: 3, subject: "Merge branch '2.x'" }]
  basis: { basis_revision: m, available_transitions: 2, extracted_transitions: 2, window_truncated: false }
  touches: { columns: [position, path, status, file, today], rows: [[0, a, A, 0, a], [1, a, M, 0, a], [2, b, A, 1, b]] }
  labels: []
expect:
  outputs:
    members: { columns: [member, position, landed], rows: [[0, 0, 0], [1, 1, 1], [2, 2, 1]] }
    clock: { time: 3 }
    grouping: { branches_joined: 0, branches_opened: 1 }

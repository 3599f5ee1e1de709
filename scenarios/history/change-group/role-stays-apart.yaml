summary: A branch's commit that has a role is a change of its own, so it does not set the whole branch aside.
inputs:
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, c0, 0, 0, Ann, Start], [1, c1, 1, 1, Bo, Code], [2, c2, 2, 1, Cy, Test]]
  ancestry:
    columns: [step, side, position, parent]
    rows: [[0, 0, 0, null], [1, 0, 1, 0], [2, 0, 2, 1], [3, 0, null, 0], [3, 1, null, 2]]
  merges: [{ step: 3, commit: m, time: 3, subject: "Merge branch 'topic'" }]
  basis: { basis_revision: m, available_transitions: 2, extracted_transitions: 2, window_truncated: false }
  touches: { columns: [position, path, status, file, today], rows: [[0, a, A, 0, a], [1, a, M, 0, a], [2, b, A, 1, b]] }
  labels: [{ position: 2, commit: c2, role: ignored, why: "" }]
expect:
  outputs:
    commits: { columns: [position, commit], rows: [[0, c0], [1, c2], [2, m]] }

summary: A commit keeps its role as a change. A branch gets one from its merge's id, but not from a bot that merged it.
inputs:
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, m0, 0, 2, "mergify[bot] <m>", Merge], [1, c2, 0, 1, A, Move], [2, m1, 0, 2, A, Merge]]
  members: { columns: [member, position, landed], rows: [[0, 0, 0], [1, 0, 0], [2, 1, 1], [3, 2, 2]] }
  labels: [{ position: 2, commit: c2, role: move, why: "" }]
  ignored_revs: [{ commit: m1 }]
  settings: {}
expect:
  outputs:
    labels: { columns: [position, commit, role], rows: [[2, m1, ignored], [1, c2, move]] }

summary: A bot's commit counts in the support, and a file that is gone is in no pair.
inputs:
  touches:
    columns: [position, path, status, file, today]
    rows: [[0, a, A, 0, a], [0, old, A, 1, b], [0, x, A, 2, null], [1, a, M, 0, a], [1, b, R, 1, b], [2, a, M, 0, a]]
  labels: [{ position: 1, commit: c1, role: bot, why: its author }]
  roles: { columns: [path, role, why, included], rows: [[a, source, "", true], [b, lockfile, "", true]] }
expect:
  outputs:
    rows:
      columns: [file_a, file_b, support, ordinary, commits_a, commits_b, role_a, role_b]
      rows: [[a, b, 2, 1, 3, 2, source, lockfile]]

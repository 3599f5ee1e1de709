summary: At equal counts the more recent partner is first, a bot's commit counts, and an ignored one does not.
parameters: { paths: [q] }
inputs:
  touches:
    columns: [position, path, status, file, today]
    rows:
      - [0, early, A, 1, early]
      - [0, q, A, 0, q]
      - [1, late, A, 2, late]
      - [1, q, M, 0, q]
      - [2, noise, A, 3, noise]
      - [2, q, M, 0, q]
  labels: { columns: [position, commit, role, why], rows: [[1, c1, bot, ""], [2, c2, ignored, ""]] }
  roles:
    columns: [path, role, why, included]
    rows: [[early, source, "", true], [late, test, "", true], [noise, source, "", false], [q, source, "", true]]
  settings: {}
  absent: { paths: [] }
expect:
  outputs:
    suggestions:
      columns: [path, support, changes, confidence_permille, role]
      rows: [[late, 1, 2, 500, test], [early, 1, 2, 500, source]]
    receipt: { commits_set_aside: 1 }

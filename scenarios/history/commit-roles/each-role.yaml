summary: Each rule labels its commit; 50 files, a dependency's version and an overridden bot are ordinary.
inputs:
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows:
      - [0, c0, 0, 1, A <a>, Fifty files]
      - [1, c1, 0, 1, A <a>, Fifty-one files]
      - [2, c2, 0, 1, A <a>, Format]
      - [3, c3, 0, 1, A <a>, Move]
      - [6, c6, 0, 1, A <a>, "chore(release): 1.2.0"]
      - [7, c7, 0, 1, A <a>, v1.2.1]
      - [8, c8, 0, 1, A <a>, Fix a crash on Node 20.1]
      - [9, c9, 0, 1, "renovate[bot] <r>", Update things]
      - [10, c10, 0, 1, "helper[bot] <h>", Write real code]
  touches:
    columns: [position, path, status, file, today]
    rows: [[0, "f{1..50}", A, 0, null], [1, "f{1..51}", M, 0, null], [3, b, R, 1, b]]
  renames: [{ position: 3, from: a, to: b, similarity: 100, kind: rename }]
  ignored_revs: [{ commit: c2 }]
  settings: { commits: { ordinary: { authors: [HELPER] } } }
expect:
  outputs:
    labels:
      columns: [position, role]
      rows:
        - [9, bot]
        - [7, release]
        - [6, release]
        - [3, move]
        - [2, ignored]
        - [1, bulk]

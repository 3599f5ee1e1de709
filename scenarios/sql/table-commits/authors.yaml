summary: A person's commits are numbered by when they were written, and a co-author's credit is not one of them.
inputs:
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, c0, 0, 0, A, Late], [1, c1, 0, 1, A, Fix early], [2, c2, 0, 1, B, Bump]]
  authors:
    columns: [commit, place, author, email, time, misdated, matched]
    rows:
      - [c0, 0, Ann, a@x, 172800, false, false]
      - [c0, 1, Bo, b@x, 172800, false, false]
      - [c1, 0, Ann, a@x, 86400, false, true]
      - [c2, 0, Bo, b@x, 259200, false, false]
  clock: { time: 259200 }
  labels: [{ position: 2, commit: c2, role: release, why: its subject }]
expect:
  outputs:
    rows:
      columns: [commit, author, role, fix, age, nth, coauthors]
      rows:
        - [c2, Bo, release, false, 0, 1, null]
        - [c1, Ann, ordinary, true, 2, 1, null]
        - [c0, Ann, ordinary, false, 1, 2, Bo]

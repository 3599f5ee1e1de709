summary: A commit counts once for a folder, a tooling file counts for none, and a span counts back from the basis.
parameters: { by: "1", min_support: 1, since: 1d }
inputs:
  touches:
    columns: [position, path, status, file, today]
    rows:
      - [0, a/x, A, 0, a/x]
      - [0, b/z, A, 2, b/z]
      - [1, a/x, M, 0, a/x]
      - [1, a/y, A, 1, a/y]
      - [1, b/z, M, 2, b/z]
      - [1, c/go.sum, A, 3, c/go.sum]
  labels: []
  clock: { time: 86401 }
  changesets: []
  roles:
    columns: [path, role, why, included]
    rows: [[a/x, source, "", true], [a/y, source, "", true], [b/z, test, "", true], [c/go.sum, lockfile, "", true]]
  commits:
    {
      columns: [position, commit, time, parents, author, subject],
      rows: [[0, c0, 0, 0, A, s], [1, c1, 86401, 1, A, s]],
    }
  settings: {}
expect:
  outputs:
    pairs: [{ file_a: a, file_b: b, support: 1, changes_a: 1, changes_b: 1, strength_permille: 500 }]
    receipt: { tooling_files: 1, commits_outside_period: 1 }

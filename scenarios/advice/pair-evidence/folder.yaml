summary: A folder stands for its files, and a release counts but is labelled.
parameters: { a: src, b: notes }
inputs:
  touches:
    columns: [position, path, status, file, today]
    rows: [[0, notes, A, 0, notes], [0, src/x, A, 1, src/x], [1, src/y, A, 2, src/y]]
  labels: [{ position: 0, commit: c0, role: release, why: so }]
  roles:
    {
      columns: [path, role, why, included],
      rows: [[notes, docs, "", true], [src/x, source, "", true], [src/y, source, "", true]],
    }
  commits:
    {
      columns: [position, commit, time, parents, author, subject],
      rows: [[0, c0, 0, 0, A, s], [1, c1, 86400, 1, A, s]],
    }
  absent: { paths: [] }
expect:
  outputs:
    commits:
      {
        columns: [commit, touched, date, role],
        rows: [[c1, a, "1970-01-02", ordinary], [c0, both, "1970-01-01", release]],
      }
    receipt: { both: 1, changes_a: 2, changes_b: 1, automated: 1 }

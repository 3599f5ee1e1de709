summary: A commit that left the window is counted under the names that its files have now.
parameters: { window: 1, min_support: 1 }
inputs:
  old_commits: [{ position: 0, commit: c0 }]
  old_touches: { columns: [position, path, status, file, today], rows: [[0, a, A, 0, a], [0, b, A, 1, b]] }
  old_labels: []
  commits:
    { columns: [position, commit, time, parents, author, subject], rows: [[0, c0, 0, 0, A, s], [1, c1, 0, 1, A, s]] }
  touches: { columns: [position, path, status, file, today], rows: [[0, a, A, 1, c], [0, b, A, 0, b], [1, c, R, 1, c]] }
  labels: []
  roles: { columns: [path, role, why, included], rows: [[b, source, "", true], [c, source, "", true]] }
  settings: {}
expect:
  outputs:
    pairs: [{ file_a: b, file_b: c, change: faded, support_old: 1, support_new: 0, gained: 0, lost: 1 }]

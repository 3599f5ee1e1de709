summary: Two files with unlike names first change together in the commit under test, so only frequent can name them.
fixture:
  commits:
    - { write: { x/a: one }, label: first }
    - { write: { y/b: two }, label: second }
    - { write: { x/a: three, y/b: four }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  changes: { columns: [position, path, status], rows: [[0, x/a, A], [1, y/b, A], [2, x/a, M], [2, y/b, M]] }
  commits: &commits
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, "@first", 0, 0, "", ""], [1, "@second", 0, 1, "", ""], [2, "@tip", 0, 1, "", ""]]
  main_line: *commits
  touches:
    columns: [position, path, status, file, today]
    rows: [[0, x/a, A, 0, x/a], [1, y/b, A, 1, y/b], [2, x/a, M, 0, x/a], [2, y/b, M, 1, y/b]]
  labels: []
  members: { columns: [member, position, landed], rows: [[0, 0, 0], [1, 1, 1], [2, 2, 2]] }
expect:
  outputs:
    scores:
      columns: [method, seed_hit_permille]
      rows: [[frequent, 1000], [adit, 0], [adit-change, 0], [tarmaq, 0]]
    alarm: { test_events: 1, caught_permille: 0 }

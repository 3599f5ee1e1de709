summary: A ticket of too many files or repositories, and a fork's copy of a commit, make no pair.
inputs:
  people: []
  receipts: { columns: { field: text, value: text }, rows: [[routine_commits, "2"], [routine_commits, "3"]] }
  items:
    columns: [repository, item, person, path, source, files, commit]
    rows:
      - [a, REAL-1, null, x, true, 2, a1]
      - [a, REAL-1, null, x2, false, 2, a1]
      - [b, REAL-1, null, y, true, 1, b1]
      - [fork, REAL-1, null, x, true, 1, a1]
      - [a, WIDE-1, null, x, true, 30, a2]
      - [b, WIDE-1, null, y, true, 21, b2]
      - [a, ALL-1, null, x, true, 1, a3]
      - [b, ALL-1, null, y, true, 1, b3]
      - [r1, ALL-1, null, z, true, 1, c1]
      - [r2, ALL-1, null, z, true, 1, c2]
      - [r3, ALL-1, null, z, true, 1, c3]
      - [r4, ALL-1, null, z, true, 1, c4]
      - [r5, ALL-1, null, z, true, 1, c5]
      - [r6, ALL-1, null, z, true, 1, c6]
      - [r7, ALL-1, null, z, true, 1, c7]
      - [r8, ALL-1, null, z, true, 1, c8]
      - [r9, ALL-1, null, z, true, 1, c9]
parameters: { min_support: 1, top: 1 }
expect:
  outputs:
    pairs:
      [{ repository_a: a, file_a: x, repository_b: b, file_b: y, support: 1, changes_a: 1, commit_a: a1, commit_b: b1 }]
    receipt:
      { pairs_found: 2, items_of_many_files: 1, items_of_many_repositories: 1, items_copied: 1, routine_commits: 5 }

summary: One commit of today outweighs two of two years ago.
parameters: { without: ann }
inputs:
  credits:
    columns: [position, path, place, author, counts, age, added, deleted, key, period]
    rows:
      - [0, a, 0, Bob, true, 730, 1, 0, null, null]
      - [1, a, 0, Bob, true, 730, 1, 0, null, null]
      - [2, a, 0, Ann, true, 5, 1, 0, null, null]
      - [3, a, 0, Cy, true, 0, 1, 0, null, null]
  activity: { columns: [author, idle], rows: [[Ann, 5], [Bob, 1], [Cy, 0]] }
  identities: []
expect:
  outputs:
    successors: [{ path: a, author: Ann, successor: Cy }]

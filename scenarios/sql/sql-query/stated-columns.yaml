summary: A result takes the types that its node states.
parameters:
  query: SELECT 'a/b' AS path, 2 AS share
  columns: [{ name: path, type: path }, { name: share, type: float }]
expect:
  outputs:
    rows: { columns: { path: path, share: float }, rows: [[a/b, 2]] }

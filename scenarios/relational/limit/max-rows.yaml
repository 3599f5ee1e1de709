summary: Unlike the count, max_rows is a limit, and what it cuts is an omission.
parameters: { count: all }
limits: { max_rows: 2 }
inputs:
  rows: { columns: { n: int }, order: [{ column: n }], rows: [[1], [2], [3], [4], [5]] }
expect:
  completeness: truncated
  omissions: [{ kind: row_limit, omitted_count: 3 }]
  outputs:
    rows: [{ n: 1 }, { n: 2 }]

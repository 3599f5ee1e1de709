summary: A query that never ends stops at max_rows, and the result says that it is cut.
parameters: { query: "FROM range(1000000000000) AS numbers(n)" }
limits: { max_rows: 2 }
expect:
  completeness: truncated
  omissions: [{ kind: row_limit, subject_id: rows, omitted_count: 1 }]
  outputs: { rows: [{ n: 0 }, { n: 1 }] }

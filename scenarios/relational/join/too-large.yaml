summary: Ten thousand rows a side on one key would be 100 million, 80 million over the limit, and are never built.
parameters: { on: [k] }
inputs:
  left: { columns: { k: int, a: text }, rows: [[1, "a{1..10000}"]] }
  right: { columns: { k: int, b: text }, rows: [[1, "b{1..10000}"]] }
expect:
  completeness: failed
  omissions: [{ kind: execution_failed }, { kind: row_limit, omitted_count: 80000000 }]

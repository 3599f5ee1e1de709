summary: Rows with no order have no first ones, so the limit is refused.
parameters: { count: 1 }
inputs:
  rows: { columns: { n: int }, rows: [[1], [2]] }
expect:
  error: these rows have no order

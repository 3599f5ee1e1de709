summary: With no groups there is one row, even for no input.
parameters:
  aggregates: [{ name: rows, op: count }, { name: least, op: min, column: n }]
inputs:
  rows: { columns: { n: int }, rows: [] }
expect:
  outputs:
    rows: [{ rows: 0, least: null }]

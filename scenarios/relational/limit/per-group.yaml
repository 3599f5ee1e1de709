summary: With "per", each group keeps its own first rows.
parameters: { count: 1, per: [team] }
inputs:
  rows: { columns: { team: text, n: int }, order: [{ column: n }], rows: [[x, 1], [x, 2], [y, 3], [y, 4]] }
expect:
  outputs:
    rows: [{ team: x, n: 1 }, { team: y, n: 3 }]

summary: A left join keeps a row with no match, with nulls.
parameters: { on: [id], how: left }
inputs:
  left: { columns: { id: int }, key: [id], rows: [[1], [2]] }
  right: { columns: { id: int, name: text }, key: [id], rows: [[2, two], [3, three]] }
expect:
  outputs:
    rows: { columns: { id: int, name: text? }, key: [id], rows: [[1, null], [2, two]] }

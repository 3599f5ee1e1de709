summary: A picture takes the first rows of its order, and records the rest and the columns that it drops.
parameters: { most: 2, descending: n, columns: [name] }
inputs:
  rows: { columns: { name: text, n: int? }, key: [name], rows: [[a, 1], [b, null], [c, 5], [d, 1]] }
expect:
  outputs:
    rows: [{ _rank: 0, name: c }, { _rank: 1, name: a }]
    projection: { rows: 4, rows_shown: 2, rows_left_out: 2, ordering: ["-n", name], columns_left_out: [n] }

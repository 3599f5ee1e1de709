summary: Each group has one row, nulls are skipped, and a sum can pass 2^32.
parameters:
  by: [team]
  aggregates:
    - { name: rows, op: count }
    - { name: known, op: count, column: n }
    - { name: kinds, op: count_distinct, column: n }
    - { name: total, op: sum, column: n }
    - { name: last, op: max, column: name }
inputs:
  rows:
    columns: { team: text, name: text, n: int? }
    rows: [[x, b, 4000000000], [x, a, 4000000000], [x, Z, null], [y, c, null]]
expect:
  outputs:
    rows:
      columns: [team, rows, known, kinds, total, last]
      rows: [[x, 3, 2, 1, 8000000000, b], [y, 1, 0, 0, null, c]]

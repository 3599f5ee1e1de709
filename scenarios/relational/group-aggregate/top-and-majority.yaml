summary: A tie for the top goes to the least, exactly half is no majority, and a sum of only nulls is null.
parameters:
  by: [g]
  aggregates:
    - { name: best, op: top, column: who, by: n }
    - { name: needed, op: majority, column: n }
    - { name: total, op: sum, column: n }
inputs:
  rows:
    columns: { g: text, who: text, n: int? }
    rows: [[a, y, 2], [a, x, 2], [b, x, 1], [b, y, 3], [b, z, 1], [b, w, null], [c, x, null]]
expect:
  outputs:
    rows: { columns: [g, best, needed, total], rows: [[a, x, 2, 4], [b, y, 1, 5], [c, null, null, null]] }

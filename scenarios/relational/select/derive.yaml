summary: Division drops the fraction and gives null for zero, a null stays null, and later columns can use earlier ones.
parameters:
  derive:
    - { name: total, op: add, of: [a, b] }
    - { name: share, op: permille, of: [a, total] }
    - { name: half, op: divide, of: [a], value: 2 }
  columns: [a, total, share, half]
inputs:
  rows: { columns: { a: int, b: int? }, key: [a], rows: [[0, 0], [2, 1], [-3, null]] }
expect:
  outputs:
    rows:
      columns: { a: int, total: int?, share: int?, half: int? }
      key: [a]
      rows: [[0, 0, null, 0], [2, 3, 666, 1], [-3, null, null, -1]]

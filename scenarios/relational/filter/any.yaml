summary: With "any", one condition is enough; text compares by bytes, with another column or with a value that no row has.
parameters:
  match: any
  where:
    - { column: a, is: equal, other: b }
    - { column: a, is: above, value: x }
    - { column: b, is: missing }
    - { column: a, is: in, values: [k, absent] }
inputs:
  rows: { columns: { a: text, b: text? }, rows: [[m, m], [m, n], [Y, a], [y, a], [c, null], [k, z]] }
expect:
  outputs:
    rows: { columns: [a, b], rows: [[m, m], [y, a], [c, null], [k, z]] }

summary: A row must meet every condition, bounds are inclusive as named, and a null meets none.
parameters:
  where:
    - { column: n, is: at_least, value: 2 }
    - { column: path, is: like, value: "src/**" }
    - { column: path, is: not_like, values: ["**/*.md"] }
inputs:
  rows:
    columns: { path: path, n: int? }
    rows: [[src/a, 1], [src/.b, 2], [src/c, null], [src/d/e.md, 3], [lib/f, 4], [src/g/h, 5]]
expect:
  outputs:
    rows: [{ path: src/.b }, { path: src/g/h }]

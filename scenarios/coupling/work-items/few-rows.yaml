summary: An item lists no file that is too rare for a pair, and none at all if it has over 50.
fixture:
  commits:
    - { message: AB-1, write: [a, rare] }
    - { message: AB-2, write: [a] }
    - { message: AB-3, write: [once] }
    - { message: AB-4, write: ["f{1..30}"] }
    - { message: AB-4, write: ["g{1..30}", a] }
parameters: { min_support: 2 }
expect:
  outputs:
    items: { columns: [item, path, files], rows: [[AB-1, a, 2], [AB-2, a, 1], [AB-3, null, 1], [AB-4, null, 61]] }
    receipt: { items: 4, wide_items: 1 }

summary: Rank goes by support, then fewer occurrences, then names; weight plays no part, and support 2 is dropped.
inputs:
  scores:
    columns: [file_a, file_b, support, occurrences, weighted_support_e12]
    rows:
      - [a, b, 3, 9, 900]
      - [a, c, 2, 2, 800]
      - [b, d, 3, 4, 700]
      - [b, c, 3, 4, 600]
      - [a, z, 3, 4, 500]
      - [y, z, 4, 90, 1]
  scoring: { min_support: 1, scored_events: 90 }
expect:
  outputs:
    pairs:
      columns: { file_a: path, file_b: path, support: int, occurrences: int }
      rows: [[y, z, 4, 90], [a, z, 3, 4], [b, c, 3, 4], [b, d, 3, 4], [a, b, 3, 9]]
    receipt: { min_support: 3, pairs_before_cap: 5 }

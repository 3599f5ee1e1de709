summary: f1 and f2 share three events and are kept, f2 and f3 share two; occurrences is the union, 4 + 4 - 3.
inputs:
  events: { columns: [position, commit], rows: [[0, c0], [1, c1], [2, c2], [3, c3], [4, c4]] }
  changes:
    columns: [position, path, status]
    rows: [[0, "f{1..2}", A], [1, "f{1..2}", M], [2, "f{1..3}", M], [3, "f{2..3}", M], [4, f1, M]]
  basis: { available_transitions: 5, extracted_transitions: 5, window_truncated: false }
expect:
  outputs:
    scores: [{ file_a: f1, file_b: f2, support: 3, occurrences: 5 }]
    excluded: []

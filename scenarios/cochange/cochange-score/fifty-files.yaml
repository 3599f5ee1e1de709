summary: An event of 50 files is scored; one of 51 is listed, and counts for neither support nor occurrences.
parameters: { min_support: 2 }
inputs:
  events: { columns: [position, commit], rows: [[0, two], [1, fifty], [2, fifty-one]] }
  changes:
    columns: [position, path, status]
    rows: [[0, "f{1..2}", A], [1, "f{1..50}", M], [2, "f{1..51}", M]]
  basis: { available_transitions: 3, extracted_transitions: 3, window_truncated: false }
expect:
  outputs:
    scores: [{ file_a: f1, file_b: f2, support: 2, occurrences: 2 }]
    excluded: [{ commit: fifty-one, file_count: 51 }]
    scoring: { scored_events: 2 }

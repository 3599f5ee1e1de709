summary: Age counts from the newest event even when it is excluded, so two and one half-lives give 1/4 + 1/2.
parameters: { min_support: 2 }
inputs:
  events: { columns: [position, commit], rows: [[0, old], [250, middle], [500, bulk]] }
  changes:
    columns: [position, path, status]
    rows: [[0, "f{1..2}", A], [250, "f{1..2}", M], [500, "f{1..51}", M]]
  basis: { available_transitions: 501, extracted_transitions: 501, window_truncated: false }
expect:
  outputs:
    basis:
      weighting: { size_weight_numerator: 10, half_life_events: 250, max_event_files: 50, decay_origin_position: 500 }
  claims:
    - { every: scores.weighted_support_e12, at_least: 749999000000, at_most: 750001000000 }

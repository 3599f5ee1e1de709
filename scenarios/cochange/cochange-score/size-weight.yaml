summary: The newest event, of 40 files, makes 780 pairs that each weigh 10 / 40.
parameters: { min_support: 1 }
inputs:
  events: [{ position: 0, commit: only }]
  changes: [{ position: 0, path: "f{1..40}", status: A }]
  basis: { available_transitions: 1, extracted_transitions: 1, window_truncated: false }
expect:
  claims:
    - { value: scores.count, equals: 780 }
    - { every: scores.weighted_support_e12, equals: 250000000000 }

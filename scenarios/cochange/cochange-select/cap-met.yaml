summary: Fifty pairs meet the cap of 50 exactly, and the result is complete.
inputs:
  scores: [{ file_a: a, file_b: "f{1..50}", support: 3, occurrences: 3, weighted_support_e12: 1 }]
  scoring: { min_support: 3, scored_events: 3 }
expect:
  outputs:
    receipt: { pairs_before_cap: 50, pairs_emitted: 50, cap: 50, cap_bound: false }

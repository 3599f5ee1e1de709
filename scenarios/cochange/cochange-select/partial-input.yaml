summary: Incomplete input never gives a complete result.
inputs:
  scores: []
  scoring: { min_support: 3, scored_events: 0 }
input_omissions: [{ kind: provider_unavailable, omitted_count: 7 }]
expect:
  completeness: partial
  omissions: [{ kind: provider_unavailable, omitted_count: 7 }]
  outputs:
    pairs: []

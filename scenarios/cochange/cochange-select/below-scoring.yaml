summary: Selecting below the threshold that scoring used is an error.
parameters: { min_support: 2 }
inputs:
  scores: []
  scoring: { min_support: 3, scored_events: 0 }
expect:
  error: scoring kept only pairs with support 3

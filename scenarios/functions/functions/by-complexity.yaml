summary: Any other order than the score's puts nothing first for its role.
fixture: functions
parameters: { sort: complexity, top: 2 }
expect:
  outputs:
    functions: [{ rank: 1, name: check }, { rank: 2, name: total }]
    receipt: { functions_found: 4, source_first: false }

summary: With only the built-in catalog there is no row.
expect:
  outputs:
    attention: []
    receipt: { ready: 0, runs: 0, surfaces: 0 }

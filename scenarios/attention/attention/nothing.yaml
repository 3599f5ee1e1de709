summary: With only the built-in catalog there is no row.
expect:
  outputs:
    attention: []
    unrun:
      columns: [command]
      rows: [[adit check], [adit orphaned], [adit survey], [adit survey .], [adit worsening]]
    receipt: { ready: 0, runs: 0, surfaces: 0 }

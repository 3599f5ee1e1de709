summary: A repository's region is named after it, and cites its run.
inputs:
  makeup:
    columns: [repository, packet_id, measure, value]
    rows: [[api, p1, objects.lot, 3]]
  repositories:
    columns: { repository: text, run_id: text }
    rows: [[api, r1], [lost, r2]]
expect:
  outputs:
    makeups: [{ region: "map:api", run_id: r1, packet_id: p1, measure: objects.lot, value: 3 }]

summary: Regions that are just alike stay in one cluster.
inputs:
  makeups:
    columns: [region, run_id, packet_id, measure, value]
    rows: [[a, r, p, objects.lot, 5], [b, r, p, objects.lot, 5]]
expect:
  outputs:
    clusters: [{ cluster: a, regions: 2 }]

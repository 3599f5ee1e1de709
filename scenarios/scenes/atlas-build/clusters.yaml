summary: Four regions make two clusters, by the shares of their layers and not by their names. A tie goes to the first name.
inputs:
  makeups:
    columns: [region, run_id, packet_id, measure, value]
    rows:
      - [a, r, p, objects.lot, 90]
      - [a, r, p, objects.road, 10]
      - [b, r, p, objects.lot, 10]
      - [b, r, p, objects.road, 90]
      - [c, r, p, objects.lot, 80]
      - [c, r, p, objects.road, 20]
      - [d, r, p, objects.road, 70]
expect:
  outputs:
    regions: { columns: [region, objects, cluster], rows: [[a, 100, a], [b, 100, b], [c, 100, a], [d, 70, b]] }
    atlas: { regions: 4, clusters: 2 }

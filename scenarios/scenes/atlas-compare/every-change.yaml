summary: Each kind of change is found, and a new run of the same packet is none.
inputs:
  from: { atlas_id: one, regions: 4, clusters: 3, sectors: 1 }
  from_regions:
    columns: [region, objects, cluster, sector, longitude_e6, latitude_e6, packet_id, run_id]
    rows:
      - [a, 1, a, s, 0, 0, pa, r1]
      - [b, 1, a, s, 1000000, 0, pb, r1]
      - [c, 1, c, s, 2000000, 0, pc, r1]
      - [gone, 4, gone, s, 3000000, 0, pg, r1]
  to: { atlas_id: two, regions: 4, clusters: 2, sectors: 1 }
  to_regions:
    columns: [region, objects, cluster, sector, longitude_e6, latitude_e6, packet_id, run_id]
    rows:
      - [a, 1, a, s, 0, 0, pa, r2]
      - [b, 1, c, s, 5000000, 0, pb, r1]
      - [c, 2, c, s, 2000000, 0, pc2, r1]
      - [new, 3, a, s, 1000000, 0, pn, r1]
expect:
  outputs:
    changes:
      columns: [name, change, detail]
      rows:
        - [a, split, "Into a, c."]
        - [b, moved, "From 1, 0 to 5, 0."]
        - [c, interest_changed, "It has a new packet, with 2 objects; it had 1."]
        - [c, merged, "From a, c."]
        - [gone, removed, It had 4 objects.]
        - [new, inserted, It has 3 objects.]
    delta: { from: one, to: two }

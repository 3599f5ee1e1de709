summary: Files of one role have the same area. The heaviest member comes first, and each cut is across the longer side.
inputs:
  changes: { columns: [position, path, status], rows: [[0, a, A], [0, b, A], [0, d/x, A], [0, d/y, A]] }
  files:
    columns: [path, generated, vendored, documentation]
    rows: [[a, null, null, null], [b, null, null, null], [d/x, null, null, null], [d/y, null, null, null]]
expect:
  outputs:
    plots:
      columns: [path, west_e6, south_e6, east_e6, north_e6]
      rows:
        - [a, 0, 0, 800000, 500000]
        - [b, 0, -500000, 800000, 0]
        - [d/x, -800000, 0, 0, 500000]
        - [d/y, -800000, -500000, 0, 0]
    districts: [{ path: d, files: 2, west_e6: -800000, south_e6: -500000, east_e6: 0, north_e6: 500000 }]

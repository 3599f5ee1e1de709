summary: Source gets six shares of the ground, a document two, and a test or a lockfile one.
inputs:
  changes:
    { columns: [position, path, status], rows: [[0, a.js, A], [0, a.md, A], [0, a.test.js, A], [0, yarn.lock, A]] }
  files:
    columns: [path, generated, vendored, documentation]
    rows:
      [[a.js, null, null, null], [a.md, null, null, null], [a.test.js, null, null, null], [yarn.lock, null, null, null]]
expect:
  outputs:
    plots:
      columns: [path, west_e6, south_e6, east_e6, north_e6]
      rows:
        - [a.js, -800000, -500000, 160000, 500000]
        - [a.md, 160000, 0, 800000, 500000]
        - [a.test.js, 160000, -500000, 480000, 0]
        - [yarn.lock, 480000, -500000, 800000, 0]

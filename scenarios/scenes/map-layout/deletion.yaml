summary: A folder's ground goes with its last file, and a cut keeps its sides, though by name they would swap.
inputs:
  changes: { columns: [position, path, status], rows: [[0, d/x, A], [1, d/x, D], [1, z, A], [2, a, A]] }
  files: { columns: [path, generated, vendored, documentation], rows: [[a, null, null, null], [z, null, null, null]] }
expect:
  outputs:
    plots: { columns: [path, west_e6, east_e6], rows: [[a, 0, 800000], [z, -800000, 0]] }
    districts: []

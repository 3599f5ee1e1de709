summary: Ties go by the key in byte order, and nulls come last even when descending.
parameters:
  by: [{ column: n, descending: true }]
inputs:
  rows: { columns: { path: path, n: int? }, key: [path], rows: [[a, null], [b, 1], [c, 2], [B, 1], [d, -1]] }
expect:
  outputs:
    rows: [{ path: c }, { path: B }, { path: b }, { path: d }, { path: a }]

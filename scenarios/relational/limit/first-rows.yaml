summary: The first rows in the declared order stay, and the result is complete with a receipt.
parameters: { count: 2 }
inputs:
  rows: { columns: { n: int }, order: [{ column: n, descending: true }], rows: [[1], [3], [2]] }
expect:
  outputs:
    rows: [{ n: 3 }, { n: 2 }]
    receipt: { rows_before: 3, rows_kept: 2, rows_left_out: 1 }

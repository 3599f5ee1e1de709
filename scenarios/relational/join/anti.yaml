summary: An anti join keeps just the rows with no match.
parameters: { on: [path], how: anti }
inputs:
  left: { columns: { path: path }, rows: [[a], [b]] }
  right: { columns: { path: path }, rows: [[b], [b], [c]] }
expect:
  outputs:
    rows: [{ path: a }]

summary: Each match is a row, a null matches nothing, and a shared name gets the suffix.
parameters: { on: [path], right_on: [file] }
inputs:
  left: { columns: { path: path?, n: int }, key: [path], rows: [[a, 1], [b, 2], [null, 3]] }
  right: { columns: { file: path?, n: int }, key: [file, n], rows: [[b, 7], [b, 8], [c, 9], [null, 0]] }
expect:
  outputs:
    rows:
      columns: { path: path?, n: int, n_right: int }
      key: [path, n_right]
      rows: [[b, 2, 7], [b, 2, 8]]

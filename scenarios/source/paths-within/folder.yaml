summary: A folder holds the files below it, and not those of a folder whose name starts the same.
inputs:
  rows: { columns: { path: path }, key: [path], rows: [[a/x], [ab/y], [c]] }
parameters: { paths: [a, c] }
expect:
  outputs:
    rows: [{ path: a/x }, { path: c }]

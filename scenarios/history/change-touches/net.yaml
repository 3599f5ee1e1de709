summary: A change touches a file once. A file that it both added and deleted is no part of it.
inputs:
  touches:
    columns: [position, path, status, file, today]
    rows:
      - [0, a, A, 0, b]
      - [1, a, M, 0, b]
      - [1, scratch, A, 1, null]
      - [2, b, R, 0, b]
      - [2, scratch, D, 1, null]
  members: { columns: [member, position, landed], rows: [[0, 0, 0], [1, 1, 1], [2, 1, 1]] }
expect:
  outputs:
    touches: { columns: [position, path, status, file], rows: [[0, a, A, 0], [1, b, R, 0]] }

summary: Each function is a note on its own line, and one that is new has no complexity to have risen from.
inputs:
  violations: []
  warnings: []
  functions:
    columns: [path, name, scope, line, end_line, start_byte, complexity_before, complexity, nesting, increase]
    rows: [[a.js, f, null, 1, 9, 0, null, 11, 1, 11], [a.js, g, A, 10, 12, 90, 2, 3, 1, 1]]
expect:
  outputs:
    findings:
      columns: [rank, level, line, message]
      rows:
        - [1, note, 1, "f is new, and has a complexity of 11."]
        - [2, note, 10, The complexity of A.g rises from 2 to 3.]

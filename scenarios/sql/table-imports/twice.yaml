summary: Each import is a row, even two of one file on one line.
inputs:
  imports:
    columns: [path, line, start_byte, end_byte, name, ecosystem, resolution, target, target_package, why, parser]
    rows:
      - [a.js, 1, 0, 9, ./b, npm, resolved, b.js, null, null, p]
      - [a.js, 1, 10, 19, ./b, npm, resolved, b.js, null, null, p]
expect:
  outputs:
    rows:
      columns: [path, line, name, resolution, target]
      rows: [[a.js, 1, ./b, resolved, b.js], [a.js, 1, ./b, resolved, b.js]]

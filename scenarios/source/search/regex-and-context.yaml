summary: A regular expression stays within a line, whatever its end, and lines of context are listed once.
fixture: { commits: [{ write: { a: "0\r\n1\r\nx1\r\n3\r\nx22\r\n5\r\n6\r\n" } }] }
parameters: { text: 'x\d+\s*$', regex: true, context: 1, rev: HEAD }
expect:
  outputs:
    matches: { columns: [path, line, start_byte, end_byte], rows: [[a, 3, 6, 8], [a, 5, 13, 16]] }
    lines:
      columns: [path, line, matches, text]
      rows: [[a, 2, 0, "1"], [a, 3, 1, x1], [a, 4, 0, "3"], [a, 5, 1, x22], [a, 6, 0, "5"]]

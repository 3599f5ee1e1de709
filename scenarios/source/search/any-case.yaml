summary: In any letter case, a span is that of the file's own bytes. The Kelvin sign takes three.
fixture: { commits: [{ write: { a: "É\u212A ék" } }] }
parameters: { text: éK, ignore_case: true, rev: HEAD }
expect:
  outputs:
    matches: { columns: [path, start_byte, end_byte], rows: [[a, 0, 5], [a, 6, 9]] }

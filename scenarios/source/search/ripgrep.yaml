summary: With ripgrep too, a line starts after a BOM and ends before a CR, and hidden files are read.
# It needs ripgrep, which is optional.
required: false
fixture:
  commits: [{ write: { .hidden: "\uFEFFab\r\né\r\n" } }]
parameters: { text: '^\w+$', regex: true, engine: rg, rev: HEAD }
expect:
  outputs:
    matches:
      columns: [path, line, start_byte, end_byte]
      rows: [[.hidden, 1, 3, 5]]

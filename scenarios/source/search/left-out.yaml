summary: Binary and oversized files are counted, never searched.
fixture: { commits: [{ write: { a: x, "bin{1..2}": "x\0", large: xxxxx } }] }
parameters: { text: x, rev: HEAD, max_file_bytes: 4 }
expect:
  completeness: partial
  omissions: [{ kind: unsupported, omitted_count: 2 }, { kind: byte_limit, omitted_count: 1 }]
  outputs: { matches: [{ path: a, start_byte: 0 }] }

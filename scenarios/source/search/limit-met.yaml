summary: Three matches are within a limit of 3.
fixture: { commits: [{ write: { a: "x x", b: x } }] }
parameters: { text: x, rev: HEAD }
limits: { max_matches: 3 }
expect:
  outputs: { receipt: { files_matched: 2 } }

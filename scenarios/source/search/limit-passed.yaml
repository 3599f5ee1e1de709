summary: Three matches are truncated by a limit of 2.
fixture: { commits: [{ write: { a: "x x", b: x } }] }
parameters: { text: x, rev: HEAD }
limits: { max_matches: 2 }
expect:
  completeness: truncated
  omissions: [{ kind: match_limit }]
  outputs: { receipt: { files_matched: 1 } }

summary: A cap that binds is an omission that counts the rest.
fixture: three-pairs
parameters: { cap: 1 }
expect:
  completeness: truncated
  omissions: [{ kind: row_limit, omitted_count: 2 }]
  finding: { state: QUALIFYING_RELATIONSHIP_OBSERVED }
  outputs:
    pairs: [{ file_a: a, file_b: b }]

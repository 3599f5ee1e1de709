summary: A range names no single commit.
fixture: three-pairs
parameters: { rev: first..last }
expect:
  completeness: unavailable
  omissions: [{ kind: provider_unavailable }]
  reason: UNKNOWN_REVISION

summary: Finding nothing in a part of the history is not a negative result.
fixture:
  commits: [{ write: [a, b], repeat: 3, label: edge }, { write: [a, b] }]
  shallow_at: edge
parameters: { allow_shallow: true }
expect:
  completeness: partial
  omissions: [{ kind: provider_unavailable }]
  finding: { state: NOT_MINED, reason: INCOMPLETE_EVIDENCE }

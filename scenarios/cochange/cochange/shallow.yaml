summary: A shallow clone is not mined unless that is asked for.
fixture:
  commits: [{ write: [a, b] }, { write: [a, b], label: edge }, { write: [a, b], repeat: 3 }]
  shallow_at: edge
expect:
  completeness: unsupported
  omissions: [{ kind: unsupported }]
  finding: { state: NOT_MINED, reason: SHALLOW_CLONE }

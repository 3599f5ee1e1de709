summary: An allowed shallow clone is partial, and its boundary commit is not counted.
fixture:
  commits: [{ write: [a, b] }, { write: [a, b], label: edge }, { write: [a, b], repeat: 3 }]
  shallow_at: edge
parameters: { allow_shallow: true }
expect:
  completeness: partial
  omissions: [{ kind: provider_unavailable, subject_id: "@edge" }]
  finding: { state: QUALIFYING_RELATIONSHIP_OBSERVED }
  outputs:
    pairs: [{ file_a: a, file_b: b, support: 3 }]

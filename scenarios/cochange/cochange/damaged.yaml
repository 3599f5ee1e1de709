summary: A missing tree makes the evidence unavailable, not smaller.
fixture:
  commits: [{ write: [a, b], label: hurt }, { write: [a, b], repeat: 3 }]
  damage: { label: hurt, object: tree }
expect:
  completeness: failed
  omissions: [{ kind: execution_failed }]
  finding: { state: EVIDENCE_UNAVAILABLE, reason: MISSING_OBJECTS }

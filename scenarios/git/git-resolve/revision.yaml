summary: Any name for one commit can be the basis.
fixture: three-pairs
parameters: { rev: second~1 }
expect:
  outputs:
    source: { commit: "@first" }

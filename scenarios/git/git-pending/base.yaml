summary: With a base, the changes are those from the start to the basis.
fixture:
  commits: [{ write: [a, b], label: fork }, { branch: topic, write: [a], label: tip }, { write: [b] }]
parameters: { base: main }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  start: { commit: "@fork", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    changes: [{ path: a }]

summary: A review starts where the branch forked, not at the base's tip.
fixture:
  commits: [{ write: [a, b], label: fork }, { branch: topic, write: [a], label: tip }, { write: [b] }]
parameters: { base: main }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    source: { commit: "@fork" }

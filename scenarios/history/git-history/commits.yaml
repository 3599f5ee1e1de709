summary: The history of commits has those of side branches, and no merge.
fixture: commit-kinds
parameters: { history: commits }
inputs:
  source: { commit: "@merge", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    basis: { extracted_transitions: 5 }
  claims:
    - { none: commits.commit, equals: "@merge" }
    - { value: changes.count, equals: 7 }

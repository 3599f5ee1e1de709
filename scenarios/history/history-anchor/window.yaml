summary: A window moves with every commit, so its anchor is the basis.
parameters: { window: 2 }
fixture:
  commits:
    - { write: [a], label: root }
    - { write: [a], repeat: 3, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
expect:
  outputs:
    source: { commit: "@tip" }

summary: In a short history the anchor is the first commit.
fixture:
  commits:
    - { write: [a], label: root }
    - { write: [a], repeat: 3, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
expect:
  outputs:
    source: { commit: "@root" }

summary: A whole repository is no partial clone.
fixture: three-pairs
inputs:
  source: { commit: "@last", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    blobs: { partial_clone: null }

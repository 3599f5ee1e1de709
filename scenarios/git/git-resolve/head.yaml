summary: HEAD is pinned to its full commit id.
fixture: three-pairs
expect:
  outputs:
    source: { commit: "@last", object_format: sha1, shallow_boundary: [] }

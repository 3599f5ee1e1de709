summary: A root adds its files, an empty commit is an event, a rename is both paths, and a merge is all that it brings.
fixture: commit-kinds
inputs:
  source: { commit: "@merge", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    events:
      columns: [position, commit]
      rows: [[0, "@root"], [1, "@empty"], [2, "@rename"], [3, "@merge"]]
    changes:
      columns: [position, path, status]
      rows:
        - [0, keep, A]
        - [0, old, A]
        - [2, new, A]
        - [2, old, D]
        - [3, keep, M]
        - [3, s1, A]
        - [3, s2, A]
    basis: { available_transitions: 4, window_truncated: false }
    path_identity: { case_sensitive: true, unicode_normalization: none, symlinks_resolved: false }

summary: The window keeps the newest commits and numbers them from 0, and a longer history is still complete.
fixture: commit-kinds
parameters: { window: 2 }
inputs:
  source: { commit: "@merge", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    events: [{ position: 0, commit: "@rename" }, { position: 1, commit: "@merge" }]
    basis:
      basis_revision: "@merge"
      available_transitions: 4
      extracted_transitions: 2
      window_truncated: true
      window_oldest_commit: "@rename"
      window_newest_commit: "@merge"

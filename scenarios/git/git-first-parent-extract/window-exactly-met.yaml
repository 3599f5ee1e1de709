summary: A window as long as the history leaves nothing out.
fixture: commit-kinds
parameters: { window: 4 }
inputs:
  source: { commit: "@merge", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    basis: { extracted_transitions: 4, window_truncated: false }

# Commits, with each file followed through its renames, and the roles of both.
parameters:
  history:
  window:
  allow_shallow:

nodes:
  resolve:
    operation: git-resolve@1
    with: { allow_shallow: $allow_shallow }
  config:
    operation: config-read@1
  blobs:
    operation: git-blobs@1
    inputs: { source: resolve.source }
  history:
    operation: git-history@1
    inputs: { source: resolve.source }
    with: { window: $window, history: $history }
  renames:
    operation: git-renames@1
    inputs: { source: resolve.source, blobs: blobs.blobs, commits: history.commits, changes: history.changes }
    with: { history: $history }
  files:
    operation: git-files@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
  lineage:
    operation: file-lineage@1
    inputs:
      changes: history.changes
      renames: renames.renames
      ancestry: renames.ancestry
      grafts: renames.grafts
      files: files.files
  labels:
    operation: commit-roles@1
    inputs:
      commits: history.commits
      touches: lineage.touches
      renames: renames.renames
      ignored_revs: files.ignored_revs
      settings: config.settings
  roles:
    operation: path-roles@1
    inputs: { files: files.files, settings: config.settings }

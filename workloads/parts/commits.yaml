# The commits of every merged branch, with their files and their roles.
include: [files]

parameters:
  window:

nodes:
  log:
    operation: git-log@1
    inputs: { source: resolve.source }
    with: { window: $window, history: commits }
  renames:
    operation: git-renames@2
    inputs:
      source: resolve.source
      blobs: blobs.blobs
      commits: log.commits
      changes: log.changes
      prelude: log.prelude
      ancestry: log.ancestry
      merges: log.merges
  commit_lineage:
    operation: file-lineage@2
    inputs:
      changes: log.changes
      prelude: log.prelude
      ancestry: log.ancestry
      renames: renames.renames
      merge_moves: renames.merge_moves
      branch_moves: renames.branch_moves
      files: files.files
  plain_labels:
    operation: commit-roles@1
    inputs:
      commits: log.commits
      touches: commit_lineage.touches
      renames: renames.renames
      ignored_revs: files.ignored_revs
      settings: config.settings
  commit_labels:
    operation: git-edit-roles@1
    inputs:
      source: resolve.source
      blobs: blobs.blobs
      commits: log.commits
      changes: log.changes
      labels: plain_labels.labels
      settings: config.settings

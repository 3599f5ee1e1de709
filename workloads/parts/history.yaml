# Changes, each a commit or a merged branch, with their files and their roles.
include: [commits]

parameters:
  history:
  window:

nodes:
  log:
    operation: git-log@1
    with: { history: $history }
  history:
    operation: change-group@1
    inputs:
      commits: log.commits
      ancestry: log.ancestry
      merges: log.merges
      basis: log.basis
      touches: commit_lineage.touches
      labels: commit_labels.labels
    with: { history: $history }
  lineage:
    operation: change-touches@1
    inputs: { touches: commit_lineage.touches, members: history.members }
  labels:
    operation: change-roles@1
    inputs:
      commits: history.commits
      members: history.members
      labels: commit_labels.labels
      ignored_revs: files.ignored_revs
      settings: config.settings

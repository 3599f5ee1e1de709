# The change under review, and the history before it. Nothing is learned from the commits that are part of the change.
include: [anchored-history]

parameters:
  staged:
  base:

nodes:
  start:
    operation: git-merge-base@1
    inputs: { source: resolve.source }
    with: { base: $base, allow_shallow: $allow_shallow }
  pending:
    operation: git-pending@1
    inputs: { source: resolve.source, start: start.source }
    with: { staged: $staged, base: $base }
  anchor:
    operation: history-anchor@1
    inputs: { source: start.source }
  history:
    operation: history-tail@1
    inputs: { source: start.source }

# The changes of `history`, in two parts: `earlier`, up to a commit that seldom moves, and `history`, the short tail.
include: [repository]

parameters:
  history:
  window:

nodes:
  anchor:
    operation: history-anchor@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
    with: { window: $window }
  earlier:
    operation: history-base@1
    inputs: { source: anchor.source, blobs: blobs.blobs, ignored_revs: anchor.ignored_revs, settings: config.settings }
    with: { window: $window, history: $history }
  history:
    operation: history-tail@1
    inputs:
      source: resolve.source
      anchor: anchor.source
      blobs: blobs.blobs
      ignored_revs: anchor.ignored_revs
      settings: config.settings
      names: earlier.names
      tips: earlier.tips
      extent: earlier.extent
      grouping: earlier.grouping
      basis: earlier.basis
    with: { history: $history }

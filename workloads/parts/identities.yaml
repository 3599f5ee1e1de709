# Who is who, in the whole history.
include: [repository]

nodes:
  people:
    operation: git-people@1
    inputs: { source: resolve.source, blobs: blobs.blobs, settings: config.settings }

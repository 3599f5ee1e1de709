# The files of the basis, with their roles.
include: [repository]

nodes:
  files:
    operation: git-files@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
  roles:
    operation: content-roles@1
    inputs:
      source: resolve.source
      blobs: blobs.blobs
      files: files.files
      settings: config.settings
      wanted: files.files

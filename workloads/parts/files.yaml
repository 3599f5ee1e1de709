# The files of the basis, with their roles.
include: [repository]

nodes:
  files:
    operation: git-files@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
  roles:
    operation: path-roles@1
    inputs: { files: files.files, settings: config.settings }

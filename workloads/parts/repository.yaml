# The basis, and what the config and the clone say of how to read it.
parameters:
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

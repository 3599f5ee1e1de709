summary: An edit under the old name, on a branch that had not yet seen the rename, is still that file's.
inputs:
  changes: { columns: [position, path, status], rows: [[0, a, A], [1, a, D], [1, b, A], [2, a, M]] }
  renames: [{ position: 1, from: a, to: b, similarity: 100 }]
  files: [{ path: b, generated: null, vendored: null, documentation: null }]
expect:
  claims:
    - { every: touches.today, equals: b }

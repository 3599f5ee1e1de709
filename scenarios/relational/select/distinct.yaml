summary: Folders are cut to a depth, and distinct rows become the key.
parameters:
  derive:
    - { name: top, op: folder, of: [path], value: 1 }
    - { name: extension, op: extension, of: [path] }
  columns: [top, extension]
  rename: { top: module }
  distinct: true
inputs:
  rows: { columns: { path: path }, key: [path], rows: [[src/a/x.ts], [src/y.test.ts], [.gitignore]] }
expect:
  outputs:
    rows:
      columns: { module: path, extension: text }
      key: [module, extension]
      rows: [[src, ts], [., ""]]

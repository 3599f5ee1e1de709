summary: A path that is not UTF-8 is in its real folder.
parameters:
  derive: [{ name: dir, op: folder, of: [path] }, { name: base, op: name, of: [path] }]
  columns: [dir, base]
inputs:
  rows: { columns: { path: path }, rows: [["bytes://src/f%E8.js"]] }
expect:
  outputs:
    rows: [{ dir: src, base: "bytes://f%E8.js" }]

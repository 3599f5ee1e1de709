summary: The work tree's changes are the staged, the unstaged and the untracked; a file written back as it was is none.
fixture:
  commits: [{ write: { a: "1", b: "1", c: "1", same: "1" }, label: tip }]
  work_tree: { staged: { a: "2" }, unstaged: { b: "2", c: null, new/d: "", same: "1" } }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  start: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    changes: { columns: [path, status], rows: [[a, M], [b, M], [c, D], [new/d, A]] }

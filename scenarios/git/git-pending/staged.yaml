summary: With "staged", only the index counts.
fixture:
  commits: [{ write: [a, b], label: tip }]
  work_tree: { staged: { a: "2" }, unstaged: { b: "2" } }
parameters: { staged: true }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  start: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    changes: [{ path: a }]

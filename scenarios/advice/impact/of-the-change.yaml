summary: With no path, the change is asked about, and its own files are no answer.
fixture:
  commits: [{ write: [a, b, c], repeat: 4, label: last }]
  work_tree: { staged: { a: edit }, unstaged: { b: edit } }
expect:
  outputs:
    query: [{ path: a }, { path: b }]
    suggestions: [{ path: c, support: 4, example_commit: "@last" }]

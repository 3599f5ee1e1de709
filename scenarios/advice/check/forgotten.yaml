summary: A partner that is missing from the change is warned of; one that is in it is not.
fixture:
  commits: [{ write: [a, b, c], repeat: 6 }]
  work_tree: { staged: { a: edit }, unstaged: { b: edit } }
expect:
  outputs:
    warnings: [{ path: c, support: 6, changes: 6 }]

summary: With the commits of all branches, what changed together on develop is warned of.
fixture: git-flow
parameters: { history: commits }
expect:
  outputs:
    warnings: [{ path: b.js, because_path: a.js, support: 4, changes: 7 }]
    receipt: { commits_set_aside: 0 }

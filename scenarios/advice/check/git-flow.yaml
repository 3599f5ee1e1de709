summary: What changed together on develop is warned of, with no flag.
fixture: git-flow
expect:
  outputs:
    warnings: [{ path: b.js, because_path: a.js, support: 4, changes: 7 }]
    receipt: { commits_set_aside: 0 }

summary: What changed together on develop counts change by change, with no flag.
fixture: git-flow
parameters: { paths: [a.js] }
expect:
  outputs:
    suggestions: [{ path: b.js, support: 4, changes: 7 }]
    receipt: { commits_set_aside: 0 }
    grouping: { merged_commits: 4, branches_joined: 0, branches_opened: 1 }

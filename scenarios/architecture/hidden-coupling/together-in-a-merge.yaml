summary: An import is not idle if its files changed together in the merge of a long-lived branch.
fixture: git-flow
expect:
  outputs:
    idle: []
    coupling: { other_commits: 0 }

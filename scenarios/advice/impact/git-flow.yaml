summary: A merge of a long-lived branch is set aside, and counted.
fixture: git-flow
parameters: { paths: [a.js] }
expect:
  outputs:
    receipt: { observed: 0, commits_set_aside: 1, syncs_set_aside: 1 }

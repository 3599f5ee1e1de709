summary: A whole repository with no Markdown has nothing to survey, which is no error.
fixture: { commits: [{ write: [a.js] }] }
parameters: { seeds: [.] }
expect:
  outputs:
    missing: []
    coverage: { seeds: 0 }

summary: A scenario sees no retained run, so its atlas is empty.
fixture: { commits: [{ write: [README.md] }] }
expect:
  outputs:
    regions: []
    changes: []
    delta: { from: null }

summary: With no retained run there is no region, and no atlas before.
fixture: { commits: [{ write: [README.md] }] }
expect:
  outputs: { makeups: [], earlier: [], packets: [] }

summary: With no rules nothing is read, and the answer says how to write one.
fixture: { commits: [{ write: { a.lua: "", package.json: "{" } }] }
expect:
  outputs:
    violations: []
    receipt: { rules: 0, files: 0 }

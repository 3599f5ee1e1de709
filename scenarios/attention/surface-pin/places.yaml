summary: A folder holds all in it, and an exclamation mark takes files out. The work tree adds its new files to the commit's.
fixture:
  commits: [{ write: [api/a.js, api/deep/b.js, api/a.test.js, apis.md, web/c.js] }]
  work_tree: { unstaged: { api/new.js: "1" } }
parameters: { globs: [[api, "!**/*.test.js"], ["*.md"], [nothing]], in_work_tree: true }
expect:
  outputs:
    surfaces: { columns: [position, files], rows: [[0, 3], [1, 1], [2, 0]] }

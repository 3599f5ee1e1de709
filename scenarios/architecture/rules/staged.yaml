summary: With "staged" the index is read, and compared with HEAD.
fixture:
  commits: [{ write: { db/a.js: "", ui/old.js: "import '../db/a.js'\n" } }]
  work_tree:
    staged: { ui/staged.js: "import '../db/a.js'\n" }
    unstaged:
      .adit/config.yaml: "rules: [{ id: layers, from: ui, not_to: db }]"
      ui/staged.js: ""
      ui/unstaged.js: "import '../db/a.js'\n"
parameters: { staged: true }
expect:
  outputs:
    violations: [{ path: ui/staged.js }]
    old: [{ path: ui/old.js }]

summary: >-
  Each import on a cycle is a row, with the shortest cycle through it. One that only leads into a cycle is none, and nor
  is a cycle that leaves the rule's files.
fixture:
  work_tree:
    unstaged:
      .adit/config.yaml: "rules: [{ id: flat, acyclic: src }]"
      src/a.js: "import './b.js'\n"
      src/b.js: "import './c.js'\nimport './a.js'\n"
      src/c.js: "import './a.js'\n"
      src/main.js: "import './a.js'\nimport '../tool.js'\n"
      tool.js: "import './src/main.js'\n"
expect:
  outputs:
    violations:
      columns: [path, line, target, cycle, chain]
      rows:
        - [src/a.js, 1, src/b.js, 1, a.js -> b.js -> a.js]
        - [src/b.js, 2, src/a.js, 1, b.js -> a.js -> b.js]
        - [src/b.js, 1, src/c.js, 2, b.js -> c.js -> a.js -> b.js]
        - [src/c.js, 1, src/a.js, 2, c.js -> a.js -> b.js -> c.js]

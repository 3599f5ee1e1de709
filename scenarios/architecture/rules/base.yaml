summary: >-
  With a base, a break is old if the same file had it where the branch left, on any line and under any name. One that the
  base has mended since is old too. Every import of a new cycle is new.
fixture:
  commits:
    - write:
        ui/moved.js: "import '../db/query.js'\n"
        ui/shifted.js: "import '../db/table.js'\n"
        lib/arrives.js: "import '../db/query.js'\nexport const arrives = 1\n"
        db/query.js: "export const query = 1\n"
        db/table.js: "export const table = 1\n"
        lib/a.js: "import './b.js'\n"
        lib/b.js: ""
    - { branch: other, write: { ui/shifted.js: "" } }
    - delete: [ui/moved.js]
      rename: { db/table.js: db/rows.js }
      write:
        ui/deep/renamed.js: "import '../../db/query.js'\n"
        ui/shifted.js: "\n\nimport '../db/rows.js'\n"
  work_tree:
    unstaged:
      .adit/config.yaml: "rules: [{ id: layers, from: ui, not_to: db }, { id: flat, acyclic: lib }]"
      lib/arrives.js: null
      ui/arrives.js: "import '../db/query.js'\nexport const arrives = 1\n"
      lib/b.js: "import './a.js'\n"
parameters: { base: other }
expect:
  outputs:
    violations: { columns: [path, line], rows: [[ui/arrives.js, 1], [lib/a.js, 1], [lib/b.js, 1]] }
    old: { columns: [path, line], rows: [[ui/deep/renamed.js, 1], [ui/shifted.js, 3]] }

summary: >-
  An import from a held file to a forbidden one is a break, on its line. "!" takes files out of either side, "except"
  allows a pair, and a package is named with all below it.
fixture:
  work_tree:
    unstaged:
      .adit/config.yaml: |
        rules:
          - { id: layers, from: [ui, "!**/*.test.js"], not_to: ["db/**", "!db/types.js"], except: [[ui/old.js, db]] }
          - { id: packages, from: ui, not_to_packages: [lodash, "node:*", "!node:path"], except: [[ui/old.js, lodash]] }
      ui/page.js: "import './old.js'\nimport '../db/types.js'\nimport '../db/query.js'\n"
      ui/page.test.js: "import '../db/query.js'\n"
      ui/old.js: "import '../db/query.js'\nimport 'lodash'\n"
      ui/tools.js: "import 'lodash/fp'\nimport 'lodash-es'\nrequire('fs')\nimport 'path'\n"
      db/types.js: ""
      db/query.js: "import '../ui/page.js'\nimport 'lodash'\n"
expect:
  outputs:
    violations:
      columns: [rule, path, line, target]
      rows:
        [[layers, ui/page.js, 3, db/query.js], [packages, ui/tools.js, 1, lodash/fp], [packages, ui/tools.js, 3, fs]]
    receipt: { rules: 2, broken: 2, files: 4 }

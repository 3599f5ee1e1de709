summary: >-
  The file in .github wins, and its last match. A star stops at a folder, a slash within anchors, brackets are text, and a
  rule with no owner clears. A BOM, CRLF and comments change nothing.
fixture:
  commits:
    - label: tip
      write:
        CODEOWNERS: "* @never\n"
        .github/CODEOWNERS:
          "\uFEFF* @all\r\n# note\r\n*.js @js a@example.com # not @him\r\ndocs/* @docs\r\nlogs/ @ops\r\n\
          /free\r\n/my\\ dir/ @space\r\n/app/[id]/ @route\r\n"
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  changes:
    columns: [path, status]
    rows:
      - [A.JS, M]
      - ["app/[id]/p", M]
      - [docs/a.md, M]
      - [docs/deep/a.md, M]
      - [free/a.js, M]
      - [logs, M]
      - [my dir/a, M]
      - [x/a.js, M]
      - [x/docs/a.md, M]
      - [x/logs/y/.z, M]
expect:
  outputs:
    owned:
      columns: [path, line, owner]
      rows:
        - [A.JS, 1, "@all"]
        - ["app/[id]/p", 8, "@route"]
        - [docs/a.md, 4, "@docs"]
        - [docs/deep/a.md, 1, "@all"]
        - [logs, 1, "@all"]
        - [my dir/a, 7, "@space"]
        - [x/a.js, 3, "@js"]
        - [x/a.js, 3, a@example.com]
        - [x/docs/a.md, 1, "@all"]
        - [x/logs/y/.z, 5, "@ops"]
    receipt: { file: .github/CODEOWNERS, unowned_files: 1 }

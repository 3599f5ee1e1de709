summary: >-
  An import that cannot be followed, a file that cannot be parsed and a glob that matches nothing are each listed, and
  make the result partial. Those outside the rules do not.
fixture:
  work_tree:
    unstaged:
      .adit/config.yaml: |
        rules:
          - { id: layers, from: ui, not_to: [db, bd] }
          - { id: mistyped, from: "iu/**", not_to: db }
      ui/page.js: "\nimport(name)\n"
      ui/script.lua: ""
      db/query.js: "import './gone.js'\n"
      db/script.lua: ""
expect:
  completeness: partial
  omissions:
    - { kind: unsupported, omitted_count: 1, subject_id: ui/script.lua }
    - { kind: unsupported, omitted_count: 1, subject_id: "ui/page.js:2" }
    - { kind: unsupported, omitted_count: 2, subject_id: layers }
  finding: { state: NOT_MINED }
  outputs:
    violations: []
    unchecked: { columns: [rule, path, line], rows: [[layers, ui/page.js, 2], [layers, ui/script.lua, null]] }
    unmatched: { columns: [rule, key, glob], rows: [[layers, not_to, bd], [mistyped, from, "iu/**"]] }

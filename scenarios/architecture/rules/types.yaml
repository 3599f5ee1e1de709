summary: An import of types counts like any other, unless the rule has allow_types.
fixture:
  work_tree:
    unstaged:
      .adit/config.yaml: |
        rules:
          - { id: all, from: ui, not_to: db }
          - { id: values, from: ui, not_to: db, allow_types: true }
      db/a.ts: ""
      db/b.py: ""
      ui/a.ts: |
        import { type A, b } from '../db/a'
        import type { C } from '../db/a'
        import { type D, type E } from '../db/a'
        export type { F } from '../db/a'
        let g: import('../db/a').G
        import('../db/a').then(use)
        import h, { type I } from '../db/a'
        import {} from '../db/a'
      ui/b.py: |
        if typing.TYPE_CHECKING:
            import db.b
        else:
            import db.b
      ui/c.js: "/** @type {import('../db/a').A} */\nlet a\n"
expect:
  outputs:
    rules: { columns: [rule, violations], rows: [[all, 11], [values, 5]] }

summary: >-
  A pair is hidden only if all that either file reaches was parsed and resolved. A chain of imports connects a pair,
  and an import between files that each change alone is idle.
fixture:
  commits:
    - write: { a.js: "import './mid.js'\n//", c.js: "import './mid.js'\n//", mid.js: "import './d.js'\n//" }
    - write: { b.js: "//", d.js: "//", e.js: "import './open.js'\n//", open.js: "import(name)\n//" }
    - write: { f.js: "//", x.go: "package p\n//", notes.md: "" }
    - write: { y.go: "package p\n//" }
    - { write: [a.js, b.js], repeat: 5 }
    - { write: [c.js, d.js], repeat: 3 }
    - { write: [e.js, f.js], repeat: 3 }
    - { write: [x.go, y.go], repeat: 3 }
    - { write: [mid.js], repeat: 2 }
expect:
  outputs:
    pairs: [{ file_a: a.js, file_b: b.js, support: 5 }]
    unknown:
      columns: [file_a, file_b, because_path]
      rows: [[e.js, f.js, open.js], [x.go, y.go, y.go]]
    receipt: { hidden: 1, imported: 1, unknown: 2 }
    idle: [{ path: mid.js, target: d.js, changes: 3, target_changes: 4 }]

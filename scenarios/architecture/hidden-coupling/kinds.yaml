summary: >-
  A pair with no chain of imports is hidden, with a caveat if it reaches an import that cannot be followed. An import
  between files that each change alone is idle.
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
    pairs:
      columns: [file_a, file_b, support, because_path, caveat]
      rows:
        [
          [a.js, b.js, 5, null, null],
          [e.js, f.js, 3, open.js, "unresolved import at open.js:1"],
          [x.go, y.go, 3, null, null],
        ]
    unknown: []
    receipt: { hidden: 3, with_caveat: 1, imported: 1, unknown: 0 }
    idle: [{ path: mid.js, target: d.js, changes: 3, target_changes: 4 }]

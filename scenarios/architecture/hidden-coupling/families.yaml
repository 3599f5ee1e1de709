summary: >-
  The pairs among copies of one file are one row, and so are their pairs with another file. A shared licence makes no
  copies. A pair with a test comes after those in the source, however strong it is.
fixture:
  commits:
    - write:
        a/main.js: "mount(app, 'first', document.body)\n//"
        b/main.js: "mount(app, 'first', document.body)\n//"
        c/main.ts: "mount(app, 'first', document.body as Element)\n//"
        list.js: "names(a, b, c)\n//"
    - write:
        x/index.js: "// Copyright the authors of this, who keep all rights\nsend(one)\n//"
        y/index.js: "// Copyright the authors of this, who keep all rights\nreceive(other)\n//"
    - write: { cli.js: "//", cli.test.js: "//" }
    - { write: [a/main.js, b/main.js, c/main.ts, list.js], repeat: 4 }
    - { write: [x/index.js, y/index.js], repeat: 3 }
    - { write: [cli.js, cli.test.js], repeat: 8 }
expect:
  outputs:
    pairs:
      columns: [file_a, file_b, family_pairs, family_files]
      rows:
        - [a/main.js, b/main.js, 3, 3]
        - [a/main.js, list.js, 3, 4]
        - [x/index.js, y/index.js, null, null]
        - [cli.js, cli.test.js, null, null]
    receipt: { hidden: 8, hidden_rows: 4 }
  claims: [{ value: families.count, equals: 6 }]

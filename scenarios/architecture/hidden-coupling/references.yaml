summary: >-
  Within a package, a name that one file defines and another uses connects them, as inferred. With no such chain they are
  hidden. An import of a package leads only to the files whose names are used, which is observed. Source code never
  uses a test.
fixture:
  commits:
    - write:
        go.mod: "module example.com/m\n"
        db/query.go: "package db\nfunc Query() { open() }\n//"
        db/open.go: "package db\nfunc open() {}\n//"
        db/schema.go: "package db\nfunc Schema() {}\n//"
        db/dump.go: "package db\nfunc Dump() {}\n//"
        main.go: "package main\nimport \"example.com/m/db\"\nfunc main() { db.Query() }\n//"
    - write: { p/A.java: "package p;\nclass A { B b; }\n//", p/B.java: "package p;\nclass B {}\n//" }
    - write: { p/C.java: "package p;\nclass C { String s = \"D\"; }\n//", p/D.java: "package p;\nclass D {}\n//" }
    - write: { p/E.java: "package p;\nclass E { Stub stub; }\n//", test/p/Stub.java: "package p;\nclass Stub {}\n//" }
    - { write: [p/E.java, test/p/Stub.java], repeat: 4 }
    - { write: [main.go, db/query.go], repeat: 3 }
    - { write: [main.go, db/schema.go], repeat: 3 }
    - { write: [db/query.go, db/open.go], repeat: 3 }
    - { write: [db/schema.go, db/dump.go], repeat: 3 }
    - { write: [p/A.java, p/B.java], repeat: 3 }
    - { write: [p/C.java, p/D.java], repeat: 3 }
    - { write: [notes.md], repeat: 60 }
expect:
  outputs:
    coupled:
      columns: [file_a, file_b, wiring, evidence]
      rows:
        - [p/A.java, p/B.java, imported, inferred]
        - [p/C.java, p/D.java, hidden, null]
        - [db/dump.go, db/schema.go, hidden, null]
        - [db/open.go, db/query.go, imported, inferred]
        - [db/query.go, main.go, imported, observed]
        - [db/schema.go, main.go, hidden, null]
        - [p/E.java, test/p/Stub.java, hidden, null]

summary: A use of a name that four files define is counted, and has no row.
fixture:
  commits:
    - write:
        a.c: "int f(void) { return 1; }\n"
        b.c: "int f(void) { return 2; }\n"
        c.c: "int f(void) { return 3; }\n"
        d.c: "int f(void) { return 4; }\n"
        use.c: "int g(void) { return f(); }\n"
parameters: { rev: HEAD, name: f }
expect:
  outputs:
    references: []
    receipt: { files: 5, observed: 0, inferred: 0, ambiguous: 1 }

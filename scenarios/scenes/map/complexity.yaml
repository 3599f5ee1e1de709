summary: By complexity, what is not code has no height, and not a height of 0.
fixture:
  commits:
    - { write: { a.js: "function f(x) { if (x) return 1; }\n", README.md: "# A\n" } }
parameters: { height: complexity }
expect:
  outputs:
    lots: { columns: [path, value, revisions], rows: [[README.md, null, 1], [a.js, 2, 1]] }

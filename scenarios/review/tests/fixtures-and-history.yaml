summary: >-
  A snapshot and a fixture lead to their tests, and a schema to the test that changed with it before the branch. Nothing
  is learned from the branch, on which the schema changed with d.test.js.
fixture:
  commits:
    - write: { test/a.test.js: "1;\n", test/b.test.js: "load('fixtures/users.json');\n", test/d.test.js: "4;\n" }
    - write: [test/__snapshots__/a.test.js.snap, test/fixtures/users.json]
    - write: { schema.sql: "1\n", test/c.test.js: "3;\n" }
      label: fork
    - write: { schema.sql: "2\n", test/d.test.js: "5;\n" }
    - write: { schema.sql: "3\n", test/d.test.js: "4;\n" }
    - write: [test/__snapshots__/a.test.js.snap, test/fixtures/users.json]
parameters: { base: fork }
expect:
  outputs:
    tests:
      columns: [path, kind, because_path]
      rows:
        - [test/a.test.js, fixture, test/__snapshots__/a.test.js.snap]
        - [test/b.test.js, fixture, test/fixtures/users.json]
        - [test/c.test.js, history, schema.sql]

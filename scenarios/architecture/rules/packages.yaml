summary: >-
  An import of a whole package leads to its files, but not to the tests that share its name. A Rust mod and a wildcard
  import of a file's own package close no cycle.
fixture:
  work_tree:
    unstaged:
      .adit/config.yaml: |
        rules:
          - { id: go, from: go/ui, not_to: go/db }
          - { id: jvm, from: main/ui, not_to: [main/db, test] }
          - { id: flat, acyclic: "**" }
      go/go.mod: "module example.com/m\n"
      go/ui/page.go: "package ui\nimport \"example.com/m/db\"\n"
      go/db/query.go: "package db\n"
      go/db/query_test.go: "package db_test\nimport \"example.com/m/ui\"\n"
      main/ui/Page.java: "package ui;\nimport db.*;\nimport util.*;\nclass Page {}\n"
      main/db/Query.java: "package db;\nimport ui.Page;\nclass Query {}\n"
      main/util/Text.java: "package util;\nimport util.*;\nclass Text {}\n"
      test/util/TextTest.java: "package util;\nclass TextTest {}\n"
      Cargo.toml: "[package]\nname = \"r\"\nedition = \"2021\"\n"
      src/lib.rs: "mod child;\npub struct Root;\n"
      src/child.rs: "use super::Root;\n"
expect:
  outputs:
    violations:
      columns: [rule, path, line, target]
      rows:
        - [go, go/ui/page.go, 2, go/db]
        - [jvm, main/ui/Page.java, 2, main/db]
        - [flat, main/db/Query.java, 2, main/ui/Page.java]
        - [flat, main/ui/Page.java, 2, main/db]

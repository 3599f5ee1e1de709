summary: The config and attributes win over content, both ways, and so does a tooling role. Only wanted files are read.
fixture:
  commits:
    - label: tip
      write:
        a_test.go: "// @generated\n"
        configured.go: "// @generated\n"
        go.sum: "// @generated\n"
        made.go: "package a\n"
        ours.go: "// @generated\n"
        plain.go: "package a\n"
        unwanted.go: "// @generated\n"
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  files:
    columns: [path, generated, vendored, documentation]
    rows:
      - [a_test.go, null, null, null]
      - [configured.go, null, null, null]
      - [go.sum, null, null, null]
      - [made.go, true, null, null]
      - [ours.go, false, null, null]
      - [plain.go, null, null, null]
      - [unwanted.go, null, null, null]
  settings: { roles: { source: [configured.go] } }
  wanted:
    columns: { path: path }
    key: [path]
    rows: [[a_test.go], [configured.go], [go.sum], [made.go], [ours.go], [plain.go]]
expect:
  outputs:
    roles:
      columns: [path, role, why]
      rows:
        - [a_test.go, generated, its opening comment says that it is generated]
        - [configured.go, source, the config says so]
        - [go.sum, lockfile, it has the name of a lockfile]
        - [made.go, generated, .gitattributes sets linguist-generated]
        - [ours.go, source, no other rule applies]
        - [plain.go, source, no other rule applies]
        - [unwanted.go, source, no other rule applies]

summary: A break stays old when its folders are renamed, and the rule with them. That holds for a Go package too.
fixture:
  commits:
    - label: before
      write:
        go.mod: "module example.com/m\n"
        ui/page.go: "package ui\nimport \"example.com/m/db\"\nfunc ShowThePageWithAllOfItsRows(first, last int) {}\n"
        db/query.go: "package db\n"
    - delete: [ui/page.go]
      rename: { db/query.go: store/query.go }
      write:
        view/page.go: "package ui\nimport \"example.com/m/store\"\nfunc ShowThePageWithAllOfItsRows(first, last int) {}\n"
  work_tree: { unstaged: { .adit/config.yaml: "rules: [{ id: layers, from: view, not_to: store }]" } }
parameters: { base: before }
expect:
  outputs:
    violations: []
    old: [{ path: view/page.go, target: store }]

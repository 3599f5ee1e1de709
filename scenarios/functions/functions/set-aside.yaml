summary: A bot's edit and a vendored file are set aside, and a language that adit cannot parse makes the answer partial.
fixture:
  commits:
    - write: { a.go: "package a\nfunc A() {\n\tb()\n}\n", vendor/v.go: "package v\nfunc V() {}\n", c.lua: "return 1\n" }
    - { write: { a.go: "package a\nfunc A() {\n\tc()\n}\n" }, author: "dependabot[bot] <bot@example.com>" }
expect:
  completeness: partial
  omissions: [{ kind: unsupported, omitted_count: 1, subject_id: c.lua }]
  outputs:
    functions: [{ name: A, revisions: 1 }]
    receipt: { commits_set_aside: 1, tooling_functions: 1 }

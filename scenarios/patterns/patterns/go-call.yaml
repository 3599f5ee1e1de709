summary: A Go call with one argument is a call, though alone it would parse as a conversion.
fixture:
  commits: [{ write: { a.go: "package p\nfunc f() {\n\tfmt.Errorf(x)\n\tfmt.Errorf(x, y)\n}\n" } }]
parameters: { pattern: fmt.Errorf($A), language: go, rev: HEAD }
expect:
  outputs:
    hits: [{ hit: "a.go:3" }]

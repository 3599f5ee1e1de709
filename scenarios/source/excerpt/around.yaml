summary: An excerpt stops at the start of the file, and has no BOM or line ends.
fixture:
  repository: false
  work_tree: { unstaged: { a: "\uFEFFone\r\ntwo\r\nthree\r\nfour\r\n" } }
parameters: { path: a, line: 1, context: 2 }
expect:
  outputs:
    lines: [{ line: 1, text: one }, { line: 2, text: two }, { line: 3, text: three }]
    receipt: { lines: 4 }

summary: A file is read less its BOM, and with its own line ends.
fixture: { repository: false, work_tree: { unstaged: { a: "\uFEFFx\r\n" } } }
parameters: { file: a }
expect:
  outputs:
    file: { name: a, text: "x\r\n" }

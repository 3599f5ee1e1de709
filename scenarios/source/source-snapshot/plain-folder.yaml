summary: A plain folder follows its .gitignore too, and a file one byte over the limit is listed as oversized.
fixture:
  repository: false
  work_tree: { unstaged: { .gitignore: "out", out/a: "", four: "1234", five: "12345" } }
parameters: { max_file_bytes: 4 }
expect:
  outputs:
    files: { columns: [path, kind], rows: [[.gitignore, file], [five, oversized], [four, file]] }

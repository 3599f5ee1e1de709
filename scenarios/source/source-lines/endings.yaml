summary: A last line counts without its line end, an empty file has none, and a binary file has no number.
fixture:
  commits: [{ write: { a: "x\r\ny", b: "", c: "\0" }, label: tip }]
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 100 }
  files:
    columns: [path, kind, content_id]
    rows:
      [
        [a, file, 9d912714f1c5a8bef40ed98de1d49c20ee88a663],
        [b, file, e69de29bb2d1d6434b8b29ae775ad8c2e48c5391],
        [c, file, f76dd238ade08917e6712764a16a22005a50573d],
      ]
expect:
  outputs:
    sizes: [{ path: a, lines: 2 }, { path: b, lines: 0 }, { path: c, lines: null }]

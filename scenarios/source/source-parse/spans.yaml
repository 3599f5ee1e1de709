summary: An import has its span in bytes, and text that only looks like one is none.
fixture:
  commits:
    [{ label: tip, write: { "a.ts": "// é import 'no'\nimport 'x';\nconst s = \"require('no')\";\nclass K {}\n" } }]
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  files:
    - { path: a.ts, kind: file, content_id: "8e80d7f5808f9933dd37cc4b628de4fe5507197a" }
expect:
  outputs:
    facts:
      columns: [path, line, start_byte, end_byte, kind, name]
      rows: [[a.ts, 2, 25, 28, import, x], [a.ts, 4, 63, 64, class, K]]
  claims: [{ every: facts.parser, contains: "ast-grep@" }]

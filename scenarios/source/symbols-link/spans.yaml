summary: Spans count bytes, and a use in the file of its definition is inferred.
fixture:
  commits: [{ label: tip, write: { a.js: "// é\nfunction f() {}\nf();\n" } }]
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  files:
    - { path: a.js, kind: file, content_id: "545d43945bd72b963674e606c685e9c1b6c5b3b6" }
  facts: []
  imports: []
  members: []
expect:
  outputs:
    definitions: [{ name: f, kind: function, line: 2, start_byte: 6, end_byte: 21 }]
    references: [{ line: 3, start_byte: 22, end_byte: 23, target_start_byte: 6, evidence: inferred }]
    uses: []

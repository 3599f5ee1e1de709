summary: With only_uses, C is read, since its files can call each other with no import. JavaScript is not.
fixture:
  commits:
    - label: tip
      write: { a.c: "int f(void) { return 0; }", b.c: "int g(void) { return f(); }", c.js: "function f() {}" }
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  files:
    - { path: a.c, kind: file, content_id: "bdd5b595e8a5b7c8900606a114e98b5dbb8b9a0a" }
    - { path: b.c, kind: file, content_id: "277ffc79672efca0ce2698c151ad759167636910" }
    - { path: c.js, kind: file, content_id: "9aa2d1819a684341992929e212b49afaff9a0d3b" }
  facts: []
  imports: []
  members: []
parameters: { only_uses: true }
expect:
  outputs:
    definitions: []
    uses: [{ path: b.c, target: a.c, evidence: inferred, references: 1 }]
    receipt: { files: 2 }

summary: A method has the name of its class, and a function within another is not listed.
fixture:
  commits: [{ label: tip, write: { a.js: "function f() { function g() {} }\nclass K { m() {} }\n" } }]
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  files: [{ path: a.js, kind: file, content_id: "0e9ded9ef2a90faf953d9cdbbc709af936c70ed8" }]
expect:
  outputs:
    entities: { columns: [type, name, ecosystem], rows: [[function, K.m, npm], [function, f, npm]] }

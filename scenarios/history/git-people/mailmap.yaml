summary: The mailmap at the basis applies, also with a BOM and CRLF.
fixture:
  commits:
    - { author: "a <OLD@example.com>", write: { .mailmap: "\uFEFFAnn <old@example.com>\r\n" }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  settings: {}
expect:
  outputs:
    identities: [{ person: Ann, name: a, email: OLD@example.com, rule: mailmap }]
    people: [{ person: Ann, commits: 1, identities: 1, idle: 0 }]

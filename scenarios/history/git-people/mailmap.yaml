summary: The mailmap at the basis applies, also with a BOM, any line ends and a no-break space.
fixture:
  commits:
    - {
        author: "a <OLD@example.com>",
        write: { .mailmap: "\uFEFF# People\rAnn\u00A0Lee <old@example.com>\r\n" },
        label: tip,
      }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  settings: {}
expect:
  outputs:
    identities: [{ person: Ann Lee, name: a, email: OLD@example.com, rule: mailmap }]
    people: [{ person: Ann Lee, commits: 1, identities: 1, idle: 0 }]

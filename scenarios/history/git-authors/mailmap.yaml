summary: The mailmap at the basis applies, also with a BOM and CRLF.
fixture:
  commits:
    - {
        author: "a <OLD@example.com>",
        date: "1970-01-02",
        message: Prefix,
        write: { .mailmap: "\uFEFFAnn <old@example.com>\r\n" },
        label: tip,
      }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
expect:
  outputs:
    authors: [{ commit: "@tip", author: Ann, time: 86400, matched: false }]
    clock: { time: 86400 }

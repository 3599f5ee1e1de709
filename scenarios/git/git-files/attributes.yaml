summary: Attributes come from the basis, nested files and later lines win, and comments in ignore-revs are skipped.
fixture:
  commits:
    - label: tip
      write:
        .gitattributes: "*.js linguist-generated\nlib/** -linguist-vendored\n"
        lib/.gitattributes: "own.js linguist-generated=false\n"
        .git-blame-ignore-revs: "# Format\r\nAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA # why\r\n"
        a.js:
        lib/own.js:
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
expect:
  outputs:
    files:
      columns: [path, generated, vendored]
      rows:
        - [.git-blame-ignore-revs, null, null]
        - [.gitattributes, null, null]
        - [a.js, true, null]
        - [lib/.gitattributes, null, false]
        - [lib/own.js, false, false]
    ignored_revs: [{ commit: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa }]

summary: A BOM does not hide the first rule of an attributes file, and the other files still apply.
fixture:
  commits:
    - label: tip
      write:
        {
          .gitattributes: "a.js linguist-vendored\n",
          lib/.gitattributes: "\ufeffb.js linguist-generated\r\n",
          a.js,
          lib/b.js,
        }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
expect:
  outputs:
    files:
      columns: [path, generated, vendored]
      rows: [[.gitattributes, null, null], [a.js, null, true], [lib/.gitattributes, null, null], [lib/b.js, true, null]]

summary: A folder's size is that of the files that were asked for, as its revisions are.
fixture:
  commits:
    - { write: { src/a.js: "1\n2\n", src/b.js: "1\n2\n3\n" } }
    - { write: { src/b.js: "1\n" } }
parameters: { paths: [src/a.js], by: "1" }
expect:
  outputs:
    files: [{ revisions: 1, lines: 2 }]

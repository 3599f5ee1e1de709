summary: A file that the change moves keeps its history, also from before an earlier rename. An edit of a binary file counts.
fixture:
  commits:
    - { author: "Bob <bob@example.com>", write: { first.js: "1\n2\n3\n", logo.png: "\0a" } }
    - { author: "Ann <ann@example.com>", rename: { first.js: second.js } }
    - { author: "Cy <cy@example.com>", write: { logo.png: "\0b" }, label: fork }
    - { author: "Ann <ann@example.com>", rename: { second.js: lib/third.js }, write: { logo.png: "\0c" } }
parameters: { base: fork }
expect:
  outputs:
    evidence:
      columns: [author, path, revisions, inferred]
      rows: [[Bob, lib/third.js, 1, false], [Bob, logo.png, 1, false], [Cy, logo.png, 1, false]]
    receipt: { changed_files: 2 }

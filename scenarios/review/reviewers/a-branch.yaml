summary: >-
  Bob has more commits than Cy. Left out are Ann, who wrote the branch under a new name; Di, its co-author; Old, who is
  quiet; Fay, who only indented; and a bot. Eve only worked in the folder of the new file.
fixture:
  commits:
    - { author: "Old <old@example.com>", date: "2020-01-01", write: [a.js], repeat: 5 }
    - { author: "Ann <ann@example.com>", date: "2023-01-01", write: [a.js], repeat: 4 }
    - { author: "Di <di@example.com>", write: [a.js] }
    - { author: "Bob <bob@example.com>", write: [a.js], repeat: 2 }
    - { author: "tidy[bot] <bot@example.com>", write: [a.js], repeat: 3 }
    - { author: "Cy <cy@example.com>", write: { a.js: "x\n" } }
    - { author: "Fay <fay@example.com>", write: { a.js: "  x\n" } }
    - { author: "Eve <eve@example.com>", write: [lib/b.js], repeat: 3 }
    - { author: "Cy <cy@example.com>", date: "2023-01-12", write: { CODEOWNERS: "* @all\n/lib/ @eve\n" }, label: fork }
    - author: "Annie <ann@example.com>"
      message: "Add\n\nCo-authored-by: Di <di@example.com>"
      write: [a.js, lib/new.js]
parameters: { base: fork }
expect:
  outputs:
    reviewers:
      columns: [author, files, revisions, idle, inferred, folder]
      rows: [[Bob, 1, 2, 10, false, null], [Cy, 1, 1, 0, false, null], [Eve, 1, 3, 10, true, lib]]
    owned: { columns: [path, owner], rows: [[a.js, "@all"], [lib/new.js, "@eve"]] }
    receipt: { own_authors: [Ann, Di], quiet_authors: 1, unknown_files: 1 }

summary: A file is orphaned unless it is no source, is seldom changed, or has an active author with over half the main one's commits.
fixture:
  commits:
    - { write: [rare.js], author: &ann "Ann Lee <ann@example.com>", date: "2020-01-01T00:00:00Z" }
    - { write: [alone.js, helped.js, taken.js, guide.md], author: *ann, repeat: 4 }
    - { write: [helped.js, taken.js, own.js], author: &bob "Bob Ray <bob@example.com>", date: "2022-01-01T00:00:00Z" }
    - { write: [taken.js, own.js], author: *bob, repeat: 2 }
expect:
  outputs:
    files:
      columns: [path, revisions, main_author, successor, successor_revisions]
      rows: [[helped.js, 5, Ann Lee, Bob Ray, 1], [alone.js, 4, Ann Lee, null, null]]

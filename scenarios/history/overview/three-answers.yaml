summary: The hotspots come with their main authors, beside the coupled pairs and the people who know most files.
fixture:
  commits:
    - { write: [api.js, db.js], author: "Ann Lee <ann@example.com>", date: "2020-01-01T00:00:00Z" }
    - { write: [api.js, db.js], author: "Ann Lee <ann@example.com>", repeat: 2 }
    - { write: [api.js, ui.js], author: "Bob Ray <bob@example.com>", date: "2022-01-01T00:00:00Z" }
expect:
  outputs:
    files:
      columns: [rank, path, revisions, main_author, quiet]
      rows: [[1, api.js, 4, Ann Lee, true], [2, db.js, 3, Ann Lee, true], [3, ui.js, 1, Bob Ray, false]]
    pairs: [{ file_a: api.js, file_b: db.js, support: 3 }]
    people: [{ main_author: Ann Lee, paths: 2 }, { main_author: Bob Ray, paths: 1 }]

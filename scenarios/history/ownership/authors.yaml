summary: The merger gets no credit, the mailmap joins two names, a tie goes to the first name, and Ann has gone quiet.
fixture: team
expect:
  outputs:
    files:
      columns:
        [
          path,
          authors,
          main_author,
          main_author_revisions,
          revisions,
          fragmentation_permille,
          bus_factor,
          quiet,
          main_adder,
          main_deleter,
        ]
      rows:
        - [app.js, 2, Ann, 2, 4, 500, 2, true, Bob, Bob]
        - [lib/util.js, 1, Ann, 2, 2, 0, 1, true, Ann, null]
        - [logo.png, 1, Bob, 1, 1, 0, 1, false, null, null]
    overall: [{ bus_factor: 1 }]
    bots: [{ author: "tidy[bot]", commits: 1 }]

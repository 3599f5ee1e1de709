summary: Counts follow the rename and the merged branch, skip the move and the bot, and leave a binary file's lines unknown.
fixture: team
expect:
  outputs:
    files:
      columns: [path, revisions, added, deleted, lines, score, age, sum_of_coupling, matching, authors]
      rows:
        - [app.js, 4, 11, 4, 8, 32, 10, 3, 1, 2]
        - [lib/util.js, 2, 2, 0, 2, 4, 428, 2, 1, 1]
        - [logo.png, 1, null, null, null, null, 10, 1, 0, 1]
    receipt: { bot_commits: 1, other_commits: 1, tooling_changes: 1, gone_changes: 2 }

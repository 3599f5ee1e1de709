summary: The newest commit that counts has a row for each live file, and one for those that are gone.
fixture: team
parameters: { top: 3 }
expect:
  outputs:
    changes:
      columns: [position, path, author, added, deleted, subject]
      rows: [[4, app.js, Bob, 0, 3, Trim], [4, logo.png, Bob, null, null, Trim], [4, null, Bob, 0, 2, Trim]]
    cut: { rows_before: 9 }

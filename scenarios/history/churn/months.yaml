summary: Months come newest first, and hold the lines of files that are gone.
fixture: team
expect:
  outputs:
    churn:
      columns: [key, commits, added, deleted]
      rows: [[2021-03, 1, 0, 5], [2020-02, 1, 6, 0], [2020-01, 2, 9, 1]]

summary: The totals are those of the commits that count.
fixture: team
expect:
  outputs:
    summary: [{ commits: 4, authors: 2, paths: 3, changes: 7, added: 15, deleted: 6, age: 430 }]

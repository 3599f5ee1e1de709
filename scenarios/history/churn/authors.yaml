summary: With all roles, every line that git counts goes to its author.
fixture: team
parameters: { by: author, all_roles: true }
expect:
  outputs:
    churn:
      columns: [key, commits, added, deleted]
      rows: [[Bob, 3, 7, 5], [Ann, 3, 9, 1], ["tidy[bot]", 1, 1, 0]]

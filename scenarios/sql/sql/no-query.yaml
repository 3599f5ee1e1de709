summary: With no query it lists the tables, and needs no repository for that.
fixture: { repository: false, commits: [{ write: [a] }] }
expect:
  claims:
    - { some: rows.table, equals: functions }
    - { every: rows.meaning, contains: " " }

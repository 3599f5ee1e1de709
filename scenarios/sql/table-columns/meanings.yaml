summary: Every column has a meaning, and a time is a timestamp.
expect:
  claims:
    - { every: rows.meaning, contains: " " }
    - { some: rows.type, equals: TIMESTAMP }

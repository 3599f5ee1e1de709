summary: Libraries are listed beside programs, each with what it enables.
expect:
  claims:
    - { some: tools.name, equals: duckdb }
    - { some: tools.enables, equals: sql }
    - { none: tools.enables, equals: "" }

summary: Pairs that qualify are observed, and the table says so first.
fixture: three-pairs
expect:
  finding: { state: QUALIFYING_RELATIONSHIP_OBSERVED, reason: MINED }
  outputs:
    pairs:
      columns: [file_a, file_b, support, occurrences]
      rows: [[a, b, 5, 5], [a, c, 3, 5], [b, c, 3, 5]]
  text:
    format: table
    equals: |
      3 pairs of files changed together at least 3 times in 5 commits.

      Together  Either one  File  Changes with
             5           5  a     b
             3           5  a     c
             3           5  b     c

      Together counts the commits that changed both files; Either one, one or both.
      Read every first-parent commit available, up to @last:short.

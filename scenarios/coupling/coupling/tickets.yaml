summary: Commits of one ticket are one change, and one that names two tickets goes to the first only.
fixture:
  commits:
    - { message: AB-1 start, write: [a] }
    - { message: AB-2 start, write: [a] }
    - { message: "End\n\nAB-1, and see AB-2", write: [b, c] }
    - { message: "Use UTF-8 for AB-2", write: [b] }
    - { message: No ticket, write: [a, b] }
parameters: { group_by: ticket, min_support: 2 }
expect:
  outputs:
    pairs: [{ file_a: a, file_b: b, support: 3, changes_a: 3, changes_b: 3 }]
    receipt: { commits_counted: 5, changes_counted: 3 }

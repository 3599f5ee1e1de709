summary: A comment alone asks for nothing, though the two files have always changed together.
fixture:
  commits: [{ write: [a.py, b.py], repeat: 6 }, { write: { a.py: "x = 1\n", b.py: null } }]
  work_tree: { staged: { a.py: "x = 1  # typo\n" } }
expect:
  outputs:
    warnings: []
    hints: [{ path: b.py }]
    receipt: { is_cosmetic: true }

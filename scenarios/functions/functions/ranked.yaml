summary: Revisions times complexity, with source code first. A rename of the file, or a move within it, is no revision.
fixture: functions
expect:
  outputs:
    functions:
      columns: [path, name, line, end_line, complexity, nesting, revisions, authors, score]
      rows:
        - [cart.js, total, 4, 7, 5, 2, 4, 2, 20]
        - [view.py, label, 1, 2, 1, 0, 3, 2, 3]
        - [cart.js, tax, 1, 3, 2, 0, 1, 1, 2]
        - [shop.test.js, check, 1, 3, 21, 0, 1, 1, 21]
    receipt: { functions_found: 4, files: 3, commits_counted: 4, source_first: true }

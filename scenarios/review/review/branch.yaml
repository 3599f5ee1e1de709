summary: One run gives the leftover, the function, the test and the reviewer. A rename alone is no more complex.
fixture: review
parameters: { base: main, rev: work }
expect:
  outputs:
    findings:
      columns: [rank, rule, level, path, subject]
      rows:
        - [1, likely-omission, warning, ui/format.js, ui/cart.js]
        - [2, more-complex, note, ui/format.js, label]
    warnings: [{ path: ui/cart.js, function: total }]
    functions: [{ path: ui/format.js, name: label, line: 5, complexity_before: 2, complexity: 4 }]
    tests: [{ path: ui/format.test.js }]
    reviewers: [{ author: Ann }]

summary: Then is the file as the period found it, under the name that it had.
fixture: functions
parameters: { since: "2023", paths: [cart.js, shop.test.js] }
expect:
  outputs:
    files:
      columns: [path, complexity_then, complexity_now, lines_then, lines_now, verdict, sparkline, is_new]
      rows:
        - [cart.js, 4, 7, 7, 7, getting worse, ▁▁▃█, false]
        - [shop.test.js, 21, 21, 3, 3, unchanged, ▁, false]
    points:
      columns: [path, point, commit, path_then, complexity]
      rows:
        - [cart.js, 0, "@second", shop.js, 4]
        - [cart.js, 1, "@moved", cart.js, 4]
        - [cart.js, 2, "@third", cart.js, 5]
        - [cart.js, 3, "@last", cart.js, 7]
        - [shop.test.js, 0, "@last", shop.test.js, 21]

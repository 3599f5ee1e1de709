summary: A file's partners outside the given paths still count, and its old name is its own.
fixture: team
parameters: { paths: [app.js] }
expect:
  outputs:
    files: [{ path: app.js, revisions: 4, sum_of_coupling: 3 }]

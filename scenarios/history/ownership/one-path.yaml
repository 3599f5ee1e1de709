summary: Given a path, only its changes are counted.
fixture: team
parameters: { paths: [lib] }
expect:
  outputs:
    files: [{ path: lib/util.js, main_author: Ann, revisions: 2 }]

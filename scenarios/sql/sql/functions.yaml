summary: A function's revisions and authors are counted across a rename of its file.
fixture: functions
parameters:
  query: SELECT name, path, revisions, authors FROM functions WHERE role = 'source'
expect:
  outputs:
    rows:
      - { name: label, path: view.py, revisions: 3, authors: 2 }
      - { name: tax, path: cart.js, revisions: 1, authors: 1 }
      - { name: total, path: cart.js, revisions: 4, authors: 2 }

summary: A file whose last commit was made under its old name, on another branch, still has all its history.
fixture:
  commits:
    - { write: [a.js, b.js], repeat: 2 }
    - { branch: side, write: [x.js] }
    - { rename: { a.js: c.js } }
    - { branch: side, write: [a.js, b.js] }
    - { merge: [side], delete: [a.js] }
parameters: { paths: [c.js], history: commits, top: 1 }
expect:
  outputs:
    suggestions: [{ path: b.js, support: 3, changes: 3 }]

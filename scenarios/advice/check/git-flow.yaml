summary: What changed together on develop is warned of, with no flag.
fixture:
  commits:
    - { write: [readme] }
    - { branch: develop, write: [a.js, b.js], repeat: 4 }
    - { merge: [develop], message: "Merge branch 'develop'" }
  work_tree: { unstaged: { a.js: Edited. } }
expect:
  outputs:
    warnings: [{ path: b.js, because_path: a.js, support: 4, changes: 4 }]
    receipt: { commits_set_aside: 0 }

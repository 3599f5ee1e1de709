summary: With ten version bumps and three co-changes of two source files, the source pair is first, and alone.
fixture:
  commits:
    - { write: [package.json, package-lock.json, CHANGELOG.md], repeat: 5 }
    - { write: [package.json, src/version.js, README.md], repeat: 5, message: Bump version to 1.2.3 }
    - { write: [src/a.js, src/b.js], repeat: 3 }
expect:
  outputs:
    pairs: [{ file_a: src/a.js, file_b: src/b.js, support: 3, changes_a: 3, changes_b: 3 }]
    receipt: { tooling_pairs: 3, release_commits: 5 }

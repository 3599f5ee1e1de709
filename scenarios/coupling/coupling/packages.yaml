summary: Files roll up to the nearest folder with a package manifest, and side-branch commits can count one by one.
fixture:
  commits:
    - { write: [packages/a/package.json, packages/b/Cargo.toml] }
    - { branch: side, write: [packages/a/src/x.js, packages/b/src/deep/y.rs], repeat: 3 }
    - { merge: [side] }
parameters: { by: package, history: commits }
expect:
  outputs:
    pairs: [{ file_a: packages/a, file_b: packages/b, support: 3 }]

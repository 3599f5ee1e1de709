summary: Files that a branch changes in separate commits change together.
fixture:
  commits:
    - { write: [x] }
    - { branch: f1, write: [a] }
    - { branch: f1, write: [b] }
    - { merge: [f1] }
    - { branch: f2, write: [a] }
    - { branch: f2, write: [b] }
    - { merge: [f2] }
    - { branch: f3, write: [a] }
    - { branch: f3, write: [b] }
    - { merge: [f3] }
expect:
  outputs:
    pairs: [{ file_a: a, file_b: b, support: 3, changes_a: 3, changes_b: 3 }]
    grouping: { merged_commits: 6, branches_joined: 3 }

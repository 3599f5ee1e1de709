summary: Branches that a bot merged are the work of those who wrote them.
fixture:
  commits:
    - { write: [x] }
    - { branch: f1, write: [a, b] }
    - { merge: [f1], author: "mergify[bot] <mergify@example.com>", message: PR }
    - { branch: f2, write: [a, b] }
    - { merge: [f2], author: "mergify[bot] <mergify@example.com>", message: PR }
    - { branch: f3, write: [a, b] }
    - { merge: [f3], author: "mergify[bot] <mergify@example.com>", message: PR }
expect:
  outputs:
    pairs: [{ file_a: a, file_b: b, support: 3 }]
    receipt: { bot_commits: 0 }

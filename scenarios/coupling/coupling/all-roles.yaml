summary: All roles shows the tooling pair that a bot made.
fixture:
  commits: [{ write: [package.json, yarn.lock], repeat: 3, author: "dependabot[bot] <d@example.com>" }]
parameters: { all_roles: true }
expect:
  outputs:
    pairs: [{ file_a: package.json, file_b: yarn.lock, support: 3 }]

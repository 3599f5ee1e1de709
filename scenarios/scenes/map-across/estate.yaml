summary: Each repository is a region, and the two of code are more alike than the one of documents.
fixture:
  repository: false
  repositories:
    api: { commits: [{ write: { src/a.js: "", src/b.js: "" } }] }
    web: { commits: [{ write: { lib/a.js: "", lib/b.js: "" } }] }
    manual: { commits: [{ write: [docs/a.md, docs/b.md] }] }
parameters: { repos: [api, manual, web] }
expect:
  outputs:
    regions:
      columns: [region, cluster]
      rows: [["map:api", "map:api"], ["map:manual", "map:manual"], ["map:web", "map:api"]]

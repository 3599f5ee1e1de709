summary: A commit to 51 files makes no pair, and counts for one that another commit makes.
fixture: { commits: [{ write: ["f{1..51}"] }, { write: [f1, f2] }] }
parameters: { query: "SELECT file_a, file_b, support, ordinary FROM pairs" }
expect:
  outputs:
    rows: [{ file_a: f1, file_b: f2, support: 2, ordinary: 1 }]

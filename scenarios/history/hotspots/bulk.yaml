summary: A bulk commit counts for the files that it adds, and not for those that it edits.
fixture:
  commits: [{ write: ["f{1..51}"] }, { write: ["f{1..51}"] }, { write: [f7] }]
parameters: { top: 2, sort: revisions }
expect:
  outputs:
    files: [{ path: f7, revisions: 2 }, { path: f1, revisions: 1 }]
    cut: { rows_before: 51 }

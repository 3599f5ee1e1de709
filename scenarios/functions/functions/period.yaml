summary: A path and a period narrow the answer, and what did not change in the period is counted.
fixture: functions
parameters: { paths: [cart.js], since: "2023" }
expect:
  outputs:
    functions: [{ name: total, revisions: 2, authors: 1 }]
    revisions: [{ rank: 1, position: 4, commit: "@last" }, { rank: 1, position: 3, commit: "@third" }]
    receipt: { unchanged_functions: 1 }

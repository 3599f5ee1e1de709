summary: A week goes by its Monday, and ends on Sunday.
fixture:
  commits: [{ date: "2020-01-05", write: [a] }, { date: "2020-01-06", write: [a] }, { date: "2020-01-12", write: [a] }]
parameters: { by: week }
expect:
  outputs:
    churn: [{ key: "2020-01-06", commits: 2 }, { key: "2019-12-30", commits: 1 }]

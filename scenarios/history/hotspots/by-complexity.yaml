summary: A ranking by complexity measures every file, and a roll-up sums them.
fixture: functions
parameters: { sort: complexity, by: "1" }
expect:
  outputs:
    files: [{ path: ".", complexity: 29 }]

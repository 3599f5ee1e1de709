summary: Nothing imports a test, so two tests that change together are set aside, and counted.
fixture:
  commits: [{ write: { a.test.js: "", b.test.js: "" } }]
parameters: { min_support: 1 }
expect:
  outputs:
    pairs: []
    coupled: [{ file_a: a.test.js, file_b: b.test.js, wiring: hidden, verdict: tests }]
    receipt: { hidden: 0, test_pairs: 1 }

summary: Hits that share only what the recipe demands have no invariant. Each other hit has its reason.
fixture:
  commits:
    - write:
        a.js: |
          log.warn(1);
          log.warn('x');
          log.warn(a + b);
          log.warn(log.warn(c));
        vendor/v.js: |
          log.warn(9);
parameters: { pattern: "log.warn($X)", language: js, rev: HEAD }
expect:
  outputs:
    packet: { outcome: hypothesis, invariants: [], holdout: { result: inconclusive } }
    hits:
      columns: [hit, excluded]
      rows:
        [
          ["a.js:1", null],
          ["a.js:2", null],
          ["a.js:3", null],
          ["a.js:4", null],
          ["a.js:4:10", it lies within another hit],
          ["vendor/v.js:1", its file is vendored],
        ]

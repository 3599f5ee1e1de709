summary: Source code leads whatever a test, a licence list or data scores, and has a complexity.
fixture:
  commits:
    - write: { a.js: "function a(b) { return b ? 1 : 2; }\nif (c) d();\n" }
    - write: { a.test.js: "1\n2\n3\n4\n5\n", LICENSE-THIRD-PARTY: "1\n2\n3\n4\n", list.json: "[\n1\n]\n" }
    - write: { logo.ai: "%PDF\n1\n2\n" }
expect:
  outputs:
    files:
      columns: [path, score, complexity]
      rows: [[a.js, 2, 3], [a.test.js, 5, 0], [LICENSE-THIRD-PARTY, 4, null], [list.json, 3, null], [logo.ai, 3, null]]
    cut: { source_first: true }

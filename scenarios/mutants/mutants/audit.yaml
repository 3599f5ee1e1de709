summary: The audit finds a wrong summary, a repeated id, each state of an anchor, a missing test and a changed file. CRLF is no change.
fixture:
  commits: [{ label: verified, write: { a: "one\ntwo\nthree\n", b: "x\n" } }]
  work_tree:
    unstaged:
      a: "one\r\ntwo\r\nthree\r\n"
      b: "x\nx\n"
      m.json: |
        { "verified": { "commit": "verified" }, "summary": { "total": 4, "caught": 4, "survived": 1 }, "mutants": [
          { "id": "found", "file": "a", "line": 1, "anchor": "one\ntwo", "verdict": "caught", "caught_by": ["lost"] },
          { "id": "moved", "file": "a", "line": 1, "anchor": "three", "verdict": "survived" },
          { "id": "twice", "file": "b", "anchor": "x", "verdict": "caught" },
          { "id": "twice", "file": "a", "anchor": "four", "verdict": "caught" } ] }
parameters: { manifest: m.json }
expect:
  outputs:
    mutants:
      columns: [position, observed, anchor, line, changed]
      rows:
        [
          [0, not_run, found, 1, false],
          [1, not_run, moved, 3, false],
          [2, not_run, ambiguous, null, true],
          [3, not_run, gone, null, false],
        ]
    problems:
      columns: [kind, id]
      rows:
        [
          [ambiguous, twice],
          [changed, null],
          [duplicate, twice],
          [gone, twice],
          [missing_test, found],
          [moved, moved],
          [summary, null],
        ]
    survivors: [{ position: 1, id: moved }]

summary: One mutant is caught, one survives, one hangs, one does not build, and one has lost its anchor.
fixture: mutated
parameters: { manifest: mutants.json, allow_exec: true }
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    mutants:
      columns: [position, id, observed, failing_tests]
      rows:
        [
          [0, bound, caught, 1],
          [1, empty, survived, 0],
          [2, hang, timed_out, null],
          [3, broken, invalid, null],
          [4, gone, not_run, null],
        ]
    regressions: [{ position: 1, id: empty }]

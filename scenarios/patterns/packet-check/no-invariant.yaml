summary: With no invariant the holdout is inconclusive.
inputs:
  file:
    name: p.json
    text: '{"schema_version": "pattern-mining.v1", "outcome": "hypothesis", "route": "no-action", "exemplars": ["a:1", "b:1", "c:1"], "invariants": [], "variations": [], "incidental": [], "holdout": {"source": "d:1", "result": "fail"}, "back_application": "pass", "extra": 1}'
expect:
  outputs:
    violations: { columns: [member], rows: [["holdout.result"]] }

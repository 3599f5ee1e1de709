summary: A hypothesis takes no action, and cannot have passed everything.
inputs:
  file:
    name: p.json
    text: '{"schema_version": "pattern-mining.v1", "outcome": "hypothesis", "route": "operationalize", "exemplars": ["a:1", "b:1", "c:1"], "invariants": ["x"], "variations": [""], "incidental": [], "holdout": {"source": "d:1", "result": "pass"}, "back_application": "pass", "extra": 1}'
expect:
  outputs:
    violations: { columns: [member], rows: [["outcome"], ["route"], ["variations"]] }

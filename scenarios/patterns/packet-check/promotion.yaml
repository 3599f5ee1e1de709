summary: A promotion needs three distinct exemplars, a holdout apart from them, and a back-application.
inputs:
  file:
    name: p.json
    text: '{"schema_version": "pattern-mining.v1", "outcome": "promote", "route": "operationalize", "exemplars": ["a:1", "a:1", "d:1"], "invariants": ["x"], "variations": [], "incidental": [], "holdout": {"source": "d:1", "result": "pass"}, "back_application": "not-run", "extra": 1}'
expect:
  outputs:
    violations: { columns: [member], rows: [["exemplars"], ["exemplars"], ["holdout.source"], ["outcome"]] }

summary: A promotion with all that it needs is valid, and may have more keys.
fixture:
  repository: false
  work_tree:
    unstaged:
      p.json: '{"schema_version": "pattern-mining.v1", "outcome": "promote", "route": "operationalize", "exemplars": ["a:1", "b:1", "c:1"], "invariants": ["x"], "variations": [], "incidental": [], "holdout": {"source": "d:1", "result": "pass"}, "back_application": "pass", "extra": 1}'
parameters: { file: p.json }
expect:
  outputs:
    violations: []

summary: If the tests fail with no mutant, there is no verdict.
fixture: mutated
parameters: { manifest: mutants.json, allow_exec: true, command: exit 1 }
expect:
  completeness: failed
  omissions: [{ kind: execution_failed }]
  reason: COMMAND_FAILED

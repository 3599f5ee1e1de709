summary: Policy comes first and a missing tool second. Inconclusive evidence blocks, and a stale run is retested even if it was cut. A workload has one row.
inputs:
  subjects:
    columns: [subject, kind, state, why, qualification_id, file]
    rows:
      - [differs, workload, failing, differs in s, q, null]
      - [excluded, workload, failing, differs in s, q, null]
      - [fine, workload, qualified, "", null, null]
      - [moved, workload, qualified, "", null, null]
      - [stale, workload, stale, changed, null, null]
      - [toolless, workload, untested, "", null, null]
      - [unsure, workload, inconclusive, inconclusive in s, q, null]
  claims: [{ subject: toolless, claim: needs, object: git }, { subject: fine, claim: owns, object: "src/**" }]
  scenarios:
    columns: [subject, scenario, required, verdict, run_id, file]
    rows: [[differs, s, true, DIFFERENT, r, null], [unsure, s, true, INCONCLUSIVE, r, null]]
  runs:
    columns: [subject, run_id, completeness, stale, command, scope, latest, built_in]
    rows:
      [
        [excluded, r1, complete, moved, "", a, true, false],
        [fine, r2, truncated, null, "", a, true, false],
        [moved, r4, truncated, moved, "", a, true, false],
        [stale, r3, truncated, moved, "", a, true, false],
      ]
  capabilities: [{ tool: git, version: null }]
  policy: { surfaces: [src/api, web], exclude: { "exc*": "" } }
expect:
  outputs:
    attention:
      columns: [subject, about, action, blockers, citations, priority, cost]
      rows:
        - [differs, qualification, REFINE, null, "subjects:differs q r", 100, 3]
        - [moved, run, RETEST, null, "runs:moved r4", 90, 1]
        - [stale, qualification, RETEST, null, "subjects:stale", 90, 1]
        - [web, surface, CREATE, null, "surfaces:web", 80, 5]
        - [excluded, qualification, POLICY_EXCLUDED, policy, "policy:exc*", null, null]
        - [fine, run, BLOCK, r2, "runs:fine r2", null, null]
        - [toolless, qualification, BLOCK, git, "subjects:toolless", null, null]
        - [unsure, qualification, BLOCK, s, "subjects:unsure q r", null, null]

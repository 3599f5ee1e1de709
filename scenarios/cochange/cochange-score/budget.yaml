summary: Five files make ten pairs, which is refused before pairing when only nine rows are allowed.
limits: { max_rows: 9 }
inputs:
  events: [{ position: 0, commit: only }]
  changes: [{ position: 0, path: "f{1..5}", status: A }]
  basis: { available_transitions: 1, extracted_transitions: 1, window_truncated: false }
expect:
  completeness: failed
  omissions: [{ kind: execution_failed }, { kind: row_limit, omitted_count: 1 }]
  reason: LIMIT_EXCEEDED

summary: A query that needs more than max_bytes has no answer.
parameters: { query: "SELECT count(DISTINCT range) FROM range(1000000000)" }
limits: { max_bytes: 20000000 }
expect:
  completeness: failed
  reason: LIMIT_EXCEEDED
  omissions:
    - { kind: execution_failed, omitted_count: 1 }
    - { kind: byte_limit, subject_id: max_bytes, omitted_count: 1 }

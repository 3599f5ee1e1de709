summary: Four rows hold the merge's three changes but not the rename's two, so only whole newest events are kept.
fixture: commit-kinds
limits: { max_rows: 4 }
inputs:
  source: { commit: "@merge", object_format: sha1, shallow_boundary: [] }
expect:
  completeness: truncated
  omissions: [{ kind: row_limit, omitted_count: 3 }]
  outputs:
    events: [{ commit: "@merge" }]
    changes: [{ path: keep }, { path: s1 }, { path: s2 }]

summary: Every source must be in the store.
inputs:
  package:
    asked: SCENE@2
    label: SCENE@2
    authority: candidate_only
    cited_id: second
    found_id: second
    snapshot_id: files
    parent_id: first
    previous_id: first
  sources:
    - id: edge
      role: boundary
      path: edge.geojson
      cited_digest: frozen
      found_digest: null
      bytes: 0
      text: null
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    admission: { accepted: false, code: missing_object }

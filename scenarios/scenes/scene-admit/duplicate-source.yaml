summary: Two sources cannot share an id.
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
      found_digest: frozen
      bytes: 150
      text: '{"type": "Feature", "id": "all", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [2, 0], [2, 2], [0, 2], [0, 0]]]}}'
    - id: edge
      role: boundary
      path: other.geojson
      cited_digest: frozen
      found_digest: frozen
      bytes: 150
      text: '{"type": "Feature", "id": "all", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [2, 0], [2, 2], [0, 2], [0, 0]]]}}'
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    admission: { accepted: false, code: duplicate_identity }

summary: The number 1 and the text "1" are one id.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: a, role: features, path: a.geojson }
      a.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": 1, "properties": {}, "geometry": {"type": "Point", "coordinates": [1, 1]}},
          {"type": "Feature", "id": "1", "properties": {}, "geometry": {"type": "Point", "coordinates": [2, 2]}}
        ]}
parameters: { scene: WORKING }
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    admission: { accepted: false, code: duplicate_identity }
    packet: { packet_id: null, objects: 0 }

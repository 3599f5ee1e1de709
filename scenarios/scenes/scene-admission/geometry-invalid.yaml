summary: A ring must be closed.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: a, role: district, path: a.geojson }
      a.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "a", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [1, 1], [0, 1]]]}}
        ]}
parameters: { scene: WORKING }
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    admission: { accepted: false, code: geometry_invalid }
    packet: { packet_id: null, objects: 0 }

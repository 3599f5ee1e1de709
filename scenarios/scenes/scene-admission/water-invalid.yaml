summary: A line cannot be a wetland.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: a, role: hydrology, path: a.geojson }
      a.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "a", "properties": {"water_class": "wetland_candidate"}, "geometry": {"type": "LineString", "coordinates": [[0, 0], [1, 1]]}}
        ]}
parameters: { scene: WORKING }
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    admission: { accepted: false, code: water_invalid }
    packet: { packet_id: null, objects: 0 }

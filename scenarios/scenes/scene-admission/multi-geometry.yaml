summary: A multi-geometry keeps only its bounds, and that is an omission.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: edge, role: boundary, path: edge.geojson }
          - { id: huts, role: structure, path: huts.geojson }
      edge.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "all", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [2, 0], [2, 2], [0, 2], [0, 0]]]}}
        ]}
      huts.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "two", "properties": {}, "geometry": {"type": "MultiPoint", "coordinates": [[0.5, 1], [1.5, 1]]}}
        ]}
parameters: { scene: WORKING }
expect:
  completeness: partial
  omissions: [{ kind: unsupported, omitted_count: 1, subject_id: huts/two }]
  outputs:
    objects:
      columns: [id, west_e6, east_e6, parts_e6]
      rows:
        - [edge/all, 0, 2000000, "[[[0,0],[2000000,0],[2000000,2000000],[0,2000000],[0,0]]]"]
        - [huts/two, 500000, 1500000, null]

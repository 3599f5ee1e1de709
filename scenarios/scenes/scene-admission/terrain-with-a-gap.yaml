summary: A grid must be complete, since a missing point is not a stated hole.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: a, role: terrain, path: a.geojson }
      a.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "0-0", "properties": {"terrain_grid_id": "g", "terrain_grid_column": 0, "terrain_grid_row": 0, "terrain_grid_columns": 2, "terrain_grid_rows": 2, "terrain_grid_validity": "valid", "material": "rock"}, "geometry": {"type": "Point", "coordinates": [0, 2, 0]}},
          {"type": "Feature", "id": "0-1", "properties": {"terrain_grid_id": "g", "terrain_grid_column": 1, "terrain_grid_row": 0, "terrain_grid_columns": 2, "terrain_grid_rows": 2, "terrain_grid_validity": "valid", "material": "rock"}, "geometry": {"type": "Point", "coordinates": [2, 2, 10]}},
          {"type": "Feature", "id": "1-0", "properties": {"terrain_grid_id": "g", "terrain_grid_column": 0, "terrain_grid_row": 1, "terrain_grid_columns": 2, "terrain_grid_rows": 2, "terrain_grid_validity": "valid", "material": "rock"}, "geometry": {"type": "Point", "coordinates": [0, 0, 10]}}
        ]}
parameters: { scene: WORKING }
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    admission: { accepted: false, code: terrain_invalid }
    packet: { packet_id: null, objects: 0 }

summary: A no-data point keeps no height, and no triangle touches it.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: edge, role: boundary, path: edge.geojson }
          - { id: land, role: terrain, path: land.geojson }
      edge.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "all", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [2, 0], [2, 2], [0, 2], [0, 0]]]}}
        ]}
      land.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "0-0", "properties": {"terrain_grid_id": "g", "terrain_grid_column": 0, "terrain_grid_row": 0, "terrain_grid_columns": 2, "terrain_grid_rows": 2, "terrain_grid_validity": "valid", "material": "rock"}, "geometry": {"type": "Point", "coordinates": [0, 2, 0]}},
          {"type": "Feature", "id": "0-1", "properties": {"terrain_grid_id": "g", "terrain_grid_column": 1, "terrain_grid_row": 0, "terrain_grid_columns": 2, "terrain_grid_rows": 2, "terrain_grid_validity": "valid", "material": "rock"}, "geometry": {"type": "Point", "coordinates": [2, 2, 10]}},
          {"type": "Feature", "id": "1-0", "properties": {"terrain_grid_id": "g", "terrain_grid_column": 0, "terrain_grid_row": 1, "terrain_grid_columns": 2, "terrain_grid_rows": 2, "terrain_grid_validity": "valid", "material": "rock"}, "geometry": {"type": "Point", "coordinates": [0, 0, 10]}},
          {"type": "Feature", "id": "1-1", "properties": {"terrain_grid_id": "g", "terrain_grid_column": 1, "terrain_grid_row": 1, "terrain_grid_columns": 2, "terrain_grid_rows": 2, "terrain_grid_validity": "no_data", "material": "rock"}, "geometry": {"type": "Point", "coordinates": [2, 0, 20]}}
        ]}
parameters: { scene: WORKING }
expect:
  outputs:
    terrain: { form: grid, valid: 3, no_data: 1, triangles: 0, highest_micrometres: 10000000 }
    packet: { objects: 1 }
    makeup:
      columns: [measure, value]
      rows: [[ground, 1], [ground.rock, 3], [objects.boundary, 1], [objects.terrain, 0]]

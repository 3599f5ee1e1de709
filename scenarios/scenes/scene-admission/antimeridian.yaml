summary: Bounds leave out the widest gap, so a packed grid may lie across the antimeridian.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: edge, role: boundary, path: edge.geojson }
          - { id: land, role: terrain, path: land.geojson }
      edge.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "all", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[179, 0], [-177, 0], [-177, 2], [179, 2], [179, 0]]]}}
        ]}
      land.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "grid", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[179, 0], [-177, 0], [-177, 2], [179, 2], [179, 0]]]}, "terrain_grid": {"schema": "rey.packed-terrain-grid.v1", "dataset_id": "d", "compiler_revision": "1", "columns": 2, "rows": 2, "native_bounds_microdegrees": [179000000, 0, -177000000, 2000000], "material_palette": ["rock", "sand"], "validity_hex": "01010001", "elevation_centimeters_le_hex": "64000000ceffffff00000000c8000000", "material_indices_hex": "0001ff00"}}
        ]}
parameters: { scene: WORKING }
expect:
  outputs:
    terrain:
      {
        form: packed_grid,
        valid: 3,
        no_data: 1,
        triangles: 1,
        lowest_micrometres: -500000,
        highest_micrometres: 2000000,
      }
    packet:
      crosses_antimeridian: true
      bounds: { west_e6: 179000000, south_e6: 0, east_e6: -177000000, north_e6: 2000000 }
      origin: { longitude_e6: -179000000, latitude_e6: 1000000 }

summary: No-data has no height.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: a, role: terrain, path: a.geojson }
      a.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "grid", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [2, 0], [2, 2], [0, 2], [0, 0]]]}, "terrain_grid": {"schema": "rey.packed-terrain-grid.v1", "dataset_id": "d", "compiler_revision": "1", "columns": 2, "rows": 2, "native_bounds_microdegrees": [0, 0, 2000000, 2000000], "material_palette": ["rock", "sand"], "validity_hex": "01010001", "elevation_centimeters_le_hex": "64000000640000006400000064000000", "material_indices_hex": "0001ff00"}}
        ]}
parameters: { scene: WORKING }
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    admission: { accepted: false, code: terrain_invalid }
    packet: { packet_id: null, objects: 0 }

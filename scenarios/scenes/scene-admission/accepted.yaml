summary: The role decides the layer, the boundary that holds the scene is its footprint, and a control gives no height.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: edge, role: boundary, path: edge.geojson }
          - { id: river, role: hydrology, path: river.geojson }
          - { id: hills, role: terrain_control, path: hills.geojson }
      edge.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "all", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [2, 0], [2, 2], [0, 2], [0, 0]]]}}
        ]}
      river.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": 1, "properties": {"water_class": "river_candidate"}, "geometry": {"type": "LineString", "coordinates": [[0.5, 0.5], [1.0000004, 1]]}}
        ]}
      hills.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "top", "properties": {"material": "rock"}, "geometry": {"type": "Point", "coordinates": [1, 1, 900]}}
        ]}
parameters: { scene: WORKING }
expect:
  outputs:
    admission: { accepted: true, code: null }
    terrain: { form: null, valid: 0 }
    packet:
      { footprint: edge/all, crosses_antimeridian: false, origin: { longitude_e6: 1000000, latitude_e6: 1000000 } }
    objects:
      columns: [id, layer, water_class, micrometres, east_e6]
      rows:
        - [edge/all, boundary, null, null, 2000000]
        - [hills/top, terrain_control, null, null, 1000000]
        - [river/1, hydrology, river_candidate, null, 1000000]

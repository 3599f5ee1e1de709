summary: A scene may reach the pole, and says what no Mercator chart can show.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: edge, role: boundary, path: edge.geojson }
          - { id: camp, role: markers, path: camp.geojson }
      edge.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "all", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [[[0, 80], [40, 80], [40, 90], [0, 90], [0, 80]]]}}
        ]}
      camp.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "a", "properties": {"name": "Camp"}, "geometry": {"type": "Point", "coordinates": [10, 85]}}
        ]}
parameters: { scene: WORKING }
expect:
  outputs:
    admission: { accepted: true }
    packet:
      {
        objects: 2,
        beyond_mercator: 1,
        bounds: { west_e6: 0, south_e6: 80000000, east_e6: 40000000, north_e6: 90000000 },
      }

summary: Terrain points keep their micrometres, and make no surface. With no boundary, no footprint is made up.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: spots, role: terrain, path: spots.geojson }
      spots.geojson: |
        {"type": "FeatureCollection", "features": [
          {"type": "Feature", "id": "a", "properties": {"material": "sand"}, "geometry": {"type": "Point", "coordinates": [0, 0, 1.0000015]}},
          {"type": "Feature", "id": "b", "properties": {"material": "rock"}, "geometry": {"type": "Point", "coordinates": [1, 1, -3]}}
        ]}
parameters: { scene: WORKING }
expect:
  completeness: partial
  omissions: [{ kind: unsupported, omitted_count: 1 }]
  outputs:
    terrain: { form: points, valid: 2, no_data: 0, triangles: 0, lowest_micrometres: -3000000, materials: [rock, sand] }
    packet: { footprint: null }

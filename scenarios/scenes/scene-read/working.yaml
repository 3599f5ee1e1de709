summary: WORKING is the listed files as they lie on disk, read but not judged, and it has no package.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: "sources: [{ id: a, role: road, path: ./maps/a.json }]"
      maps/a.json: "not JSON"
      maps/unlisted.geojson: "{}"
parameters: { scene: working }
expect:
  outputs:
    package: { asked: WORKING, cited_id: null }
    sources: [{ id: a, role: road, path: maps/a.json, bytes: 8, text: not JSON }]

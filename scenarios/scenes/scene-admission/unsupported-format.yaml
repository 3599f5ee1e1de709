summary: KML is not read, whatever the file is called.
fixture:
  work_tree:
    unstaged:
      .adit/scene.yaml: |
        sources:
          - { id: a, role: features, path: a.geojson }
      a.geojson: |
        <kml></kml>
parameters: { scene: WORKING }
expect:
  outputs:
    admission: { accepted: false, code: unsupported_format }
    packet: { packet_id: null, objects: 0 }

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
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    admission: { accepted: false, code: unsupported_format }
    packet: { packet_id: null, objects: 0 }

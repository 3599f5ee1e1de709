# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: scene-admission
revision: 1
summary: Accept or reject a scene that the editor has committed.
group: adit itself
examples:
  - adit scene-admission --scene SCENE@1
  - adit scene-admission --scene WORKING --select objects

parameters:
  scene:
  fail: { type: bool, default: false, doc: Exit 2 if the scene is rejected. }

nodes:
  read:
    operation: scene-read@1
    with: { scene: $scene }
  admit:
    operation: scene-admit@1
    inputs: { package: read.package, sources: read.sources }

outputs:
  admission: admit.admission
  terrain: admit.terrain
  packet: admit.packet
  layers: admit.layers
  objects: admit.objects
  faults: admit.faults
  makeup: admit.makeup

fail_when: { output: faults, when: fail }

views:
  show: layers
  hand_offs: { geojson: objects }
  headline:
    - when: admission.code
      text: "{admission.scene:words} is rejected ({admission.code:words}). {admission.detail:words}"
    - when: [admission.accepted, packet.package_id]
      text: "{admission.scene:words} is admitted, with {packet.objects|object|objects}."
    - when: admission.accepted
      unless: packet.package_id
      text: "The files on disk would be admitted, with {packet.objects|object|objects}. Only a commit can be."
    - when: terrain.columns
      text: >-
        Its terrain is a grid of {terrain.columns} by {terrain.rows}: {terrain.valid} valid, and {terrain.no_data} with no
        data.
    - when: terrain.form
      unless: terrain.columns
      text: "Its terrain is {terrain.valid|point|points}, with no height between them."
  tables:
    layers:
      columns:
        - { label: Layer, cell: "{layer:words}" }
        - { label: Sources, cell: "{sources}" }
        - { label: Features, cell: "{features}" }
        - { label: Positions, cell: "{positions}" }
    objects:
      most: 50
      columns:
        - { label: Layer, cell: "{layer:words}" }
        - { label: Geometry, cell: "{geometry:words}" }
        - { label: Object, cell: "{id}" }
        - { label: Title, cell: [{ when: title, text: "{title}" }] }
  notes:
    - when: packet.beyond_mercator
      text: "{packet.beyond_mercator|object reaches|objects reach} too near a pole for a Mercator chart."

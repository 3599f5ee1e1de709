# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: map
revision: 1
summary: Lay the files out as a map that holds still.
group: Source
examples:
  - adit map
  - adit map --height complexity
  - adit map --format geojson > map.geojson

include: [commits, identities]
across: { workload: map-across }
uses:
  hidden-coupling: { top: all, families: false }

parameters:
  height:

nodes:
  main_line:
    operation: git-first-parent-extract@1
    inputs: { source: resolve.source }
    with: { window: all }
  layout:
    operation: map-layout@1
    inputs: { changes: main_line.changes, files: files.files }
  tree:
    operation: source-tree@1
    inputs: { source: resolve.source }
    with: { contents: code }
  parse:
    operation: source-parse@1
    inputs: { corpus: tree.corpus, files: tree.files }
  link:
    operation: imports-resolve@1
    inputs: { corpus: tree.corpus, files: tree.files, facts: parse.facts, parsed: parse.parsed }
  measure:
    operation: map-measure@1
    inputs:
      touches: commit_lineage.touches
      commits: log.commits
      labels: commit_labels.labels
      identities: people.identities
      roles: roles.roles
      corpus: tree.corpus
      files: tree.files
    with: { height: $height }
  scene:
    operation: map-scene@1
    inputs:
      plots: layout.plots
      districts: layout.districts
      measures: measure.measures
      imports: link.imports
      hidden: hidden_coupling.pairs
    with: { height: $height }
  admit:
    operation: scene-admit@1
    inputs: { package: scene.package, sources: scene.sources }

outputs:
  lots: scene.lots
  folders: scene.folders
  receipt: scene.receipt
  admission: admit.admission
  terrain: admit.terrain
  packet: admit.packet
  objects: admit.objects
  makeup: admit.makeup
  basis: log.basis

views:
  show: folders
  hand_offs: { geojson: objects }
  headline:
    - >-
      A map of {receipt.lots|file|files} in {receipt.districts|folder|folders}, with {receipt.roads|road|roads} for imports
      and {receipt.connectors|connector|connectors} for hidden coupling.
    - { when: folders, text: "Its highest ground, by {parameters.height:words}:" }
    - { when: admission.code, text: "It was not admitted ({admission.code:words}). {admission.detail:words}" }
  tables:
    folders:
      most: 10
      columns:
        - { label: Total, cell: "{total}" }
        - { label: Files, cell: "{files}" }
        - { label: Where, cell: "{bearing:words}" }
        - { label: Folder, cell: "{path}" }
    lots:
      most: 50
      columns:
        - { label: Value, cell: "{value}" }
        - { label: Role, cell: "{role:words}" }
        - { label: Path, cell: "{path}" }
  notes:
    - when: basis.window_truncated
      left_out: "all but the newest {basis.extracted_transitions|commit|commits}"
      text: "Counted the newest {basis.extracted_transitions} of {basis.available_transitions} commits. The layout follows them all."
    - when: receipt.no_data
      left_out: "the height of {receipt.no_data|file|files}"
      text: "{receipt.no_data|file is a hole|files are holes} in the map, with no height. The column no_data of lots says why."
    - kind: advice
      text: "`adit explore` draws the map, and --format geojson exports it."

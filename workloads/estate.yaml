# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: estate
revision: 1
summary: Show which repositories depend on which others.
group: Source
examples:
  - adit estate ../api ../billing ../web
  - adit estate estate.yaml --format mermaid
  - adit estate ../* --root package:com.acme.billing --depth 2 --format dot

parameters:
  repos: { type: repositories, doc: "Folders, or YAML lists of them. Each is one layer, read at its HEAD." }
  join_types:
  join_max_layers:
  min_segments:
  derived:
  root:
  depth:
  top:
arguments: [repos]

nodes:
  layers:
    map:
      over: $repos
      key: layer
      nodes:
        resolve:
          operation: git-resolve@1
          # Only the tree is read, and a shallow clone has all of that.
          with: { rev: HEAD, allow_shallow: true }
        tree:
          operation: source-tree@1
          inputs: { source: resolve.source }
          with: { contents: code }
        parse:
          operation: source-parse@1
          inputs: { corpus: tree.corpus, files: tree.files }
        imports:
          operation: imports-resolve@1
          inputs: { corpus: tree.corpus, files: tree.files, facts: parse.facts, parsed: parse.parsed }
        entities:
          operation: source-entities@1
          inputs: { parsed: parse.parsed, facts: parse.facts, imports: imports.imports, packages: imports.packages }
      outputs: { entities: entities.entities }
  # It runs only if --join-types or --root asks for functions.
  functions:
    map:
      over: $repos
      key: layer
      nodes:
        resolve:
          operation: git-resolve@1
          with: { rev: HEAD, allow_shallow: true }
        tree:
          operation: source-tree@1
          inputs: { source: resolve.source }
          with: { contents: code }
        outline:
          operation: source-functions@1
          inputs: { corpus: tree.corpus, files: tree.files }
      outputs: { entities: outline.entities }
  link:
    operation: estate-link@1
    inputs: { entities: layers.entities, functions: functions.entities }
    with:
      join_types: $join_types
      join_max_layers: $join_max_layers
      min_segments: $min_segments
      derived: $derived
      root: $root
      depth: $depth
      top: $top

outputs:
  links: link.links
  receipt: link.receipt
  dependencies: link.dependencies
  ambiguous: link.ambiguous
  joined: link.joined
  nodes: link.nodes
  edges: link.edges

views:
  show: dependencies
  headline:
    - when: links
      text: >-
        {receipt.derived_links|derived link|derived links} among {receipt.layers|layer|layers}, for
        {receipt.distinct_import_names|distinct import name|distinct import names}.
    - unless: [links, receipt.links_left_out]
      text: "No import links any two of the {receipt.layers|layer|layers} with code."
    - when: receipt.links_left_out
      text: "Left out {receipt.links_left_out|derived link|derived links}, by --no-derived or --root."
  tables:
    dependencies:
      columns:
        - { label: Layer, cell: "{from_layer}" }
        - { label: Depends on, cell: "{to_layer}" }
        - { label: Links, cell: "{links}" }
        - { label: Packages, cell: "{packages}" }
        - { label: Main package, cell: "{main_package}" }
    links:
      title: Links, each derived from names alone
      most: 10
      columns:
        - { label: Layer, cell: "{from_layer}" }
        - { label: Depends on, cell: "{to_layer}" }
        - { label: By importing, cell: "{import_name}" }
    ambiguous:
      title: Ambiguous, and skipped
      most: 5
      columns:
        - { label: Layer, cell: "{from_layer}" }
        - { label: Imports, cell: "{import_name}" }
        - { label: Declared in, cell: "{declared_in:words}" }
  graph:
    edges: edges
    from: from
    to: to
    directed: true
    dashed: derived
    weight: links
    label: ["{kind:words}", { when: derived, text: (derived) }, { when: links, text: "{links|link|links}" }]
    nodes:
      output: nodes
      id: id
      every: true
      box: layer
      marked: root
      label:
        - { when: layers, text: "{type:words}" }
        - "{name}"
        - { when: layers, unless: layer, text: "in {layers:words}" }
        - { when: root, text: (root) }
  notes:
    - when: receipt.joined_functions
      text: "Joined {receipt.joined_functions|function|functions} across layers, by name alone; --select joined lists them."
    - kind: detail
      text: >-
        Counted once for each importing layer and name: {receipt.derived_links} linked, {receipt.ambiguous} ambiguous,
        {receipt.same_layer} same-layer, {receipt.too_short} of too short a package, {receipt.unmatched} of no package here.
    - kind: detail
      text: >-
        Read {receipt.entities|entity|entities} and {receipt.observed_edges|observed edge|observed edges}. Joined
        {receipt.joined_names|name|names} across layers; {receipt.names_too_common} passed --join-max-layers.
  report:
    pictures:
      - {
          kind: graph,
          title: Estate,
          from: link.edges,
          most: 400,
          descending: links,
          roles: { from: from, to: to, weight: links, dashed: derived },
        }
      - { kind: table, title: Dependencies, from: link.dependencies, most: 2000 }
      - { kind: table, title: Links, from: link.links, most: 2000 }
      - { kind: table, title: Ambiguous imports, from: link.ambiguous, most: 500 }

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: atlas
revision: 1
summary: List the latest maps, surveys and admitted scene, and what has changed among them.
group: adit itself
examples:
  - adit atlas
  - adit atlas --from 3f2a9c1b --to 77d0e4aa --select changes

parameters:
  from:
  to:

nodes:
  read:
    operation: atlas-read@1
    with: { from: $from, to: $to }
  build:
    operation: atlas-build@1
    inputs: { makeups: read.makeups }
  earlier:
    operation: atlas-build@1
    inputs: { makeups: read.earlier }
  compare:
    operation: atlas-compare@1
    inputs: { from: earlier.atlas, from_regions: earlier.regions, to: build.atlas, to_regions: build.regions }

outputs:
  regions: build.regions
  clusters: build.clusters
  sectors: build.sectors
  atlas: build.atlas
  changes: compare.changes
  delta: compare.delta
  makeups: read.makeups
  packets: read.packets

views:
  headline:
    - when: regions
      text: "Atlas {atlas.atlas_id:short} has {atlas.regions|region|regions}, in {atlas.clusters|cluster|clusters}."
    - { unless: regions, text: "The atlas has no region: no map, survey or admitted scene is retained here." }
    - { when: delta.from, text: "It has {changes.count|change|changes} since {delta.from:short}." }
  tables:
    regions:
      columns:
        - { label: Region, cell: "{region}" }
        - { label: Objects, cell: "{objects}" }
        - { label: Cluster, cell: "{cluster}" }
        - { label: Sector, cell: "{sector:words}", kind: minor }
        - { label: Run, cell: "{run_id:short}" }
    changes:
      columns:
        - { label: Change, cell: "{change:words}" }
        - { label: Of, cell: "{name}" }
        - { label: Detail, cell: "{detail:words}", kind: prose }
  notes:
    - { when: delta.from, each: changes, most: 10, text: "{name}: {change:words}. {detail:words}" }
    - {
        when: regions,
        kind: detail,
        text: "Regions are alike by their make-up. Neither that nor their places says that they are related.",
      }
    - { when: regions, kind: advice, text: "`adit explore` draws it." }

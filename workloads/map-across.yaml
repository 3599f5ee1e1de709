# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: map-across
revision: 1
summary: Map many repositories, as the regions of an atlas.
group: Source
examples:
  - adit map-across ../api ../web
  - adit map --each estate.yaml

each: { workload: map, over: $repos }
arguments: [repos]

parameters:
  repos: { type: repositories, doc: "Folders, or YAML lists of them." }
  height:
  window:
  allow_shallow:

nodes:
  enlist:
    operation: atlas-enlist@1
    inputs: { makeup: each.makeup, repositories: each.repositories }
  build:
    operation: atlas-build@1
    inputs: { makeups: enlist.makeups }

outputs:
  regions: build.regions
  clusters: build.clusters
  sectors: build.sectors
  atlas: build.atlas
  repositories: each.repositories
  tally: each.tally

views:
  headline:
    - >-
      An atlas of {atlas.regions} of {tally.repositories|repository|repositories}, in {atlas.clusters|cluster|clusters} of a
      like make-up.
  tables:
    regions:
      columns:
        - { label: Region, cell: "{region}" }
        - { label: Objects, cell: "{objects}" }
        - { label: Cluster, cell: "{cluster}" }
        - { label: Sector, cell: "{sector:words}", kind: minor }
        - { label: Run, cell: "{run_id:short}" }
  notes:
    - {
        kind: detail,
        text: "Regions are alike by their make-up. Neither that nor their places says that they are related.",
      }
    - { kind: advice, text: "`adit explore` draws it." }

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: overview
revision: 1
summary: Show what to fix first, what changes together, and who knows it.
group: Everyday
examples:
  - adit overview
  - adit overview packages/api --since 1y

include: [hotspots]
uses:
  coupling: { top: all, by: file }
  ownership: { top: all, by: file }
arguments: [paths]

nodes:
  work:
    operation: contributions@1
    with: { by: file }
  # Unlike `adit hotspots`, this parses no code, so that a first run is quick.
  ranked:
    operation: hotspot-rank@1
    inputs: { rows: scored.rows, units: work.units, roles: roles.roles, corpus: tree.corpus, files: tree.files }
    with: { top: all, measure: false }
  main_authors:
    operation: select@1
    inputs: { rows: ownership.files }
    with: { columns: [path, main_author, main_author_permille, quiet] }
  hottest:
    operation: select@1
    inputs: { rows: ranked.rows }
    with: { columns: [rank, path, revisions, lines, score, is_source] }
  joined:
    operation: join@1
    inputs: { left: hottest.rows, right: main_authors.rows }
    with: { on: [path], how: left }
  in_order:
    operation: order@1
    inputs: { rows: joined.rows }
    with: { by: [{ column: rank }] }
  first_five:
    operation: filter@1
    inputs: { rows: in_order.rows }
    with: { where: [{ column: rank, is: at_most, value: 5 }] }

outputs:
  files: in_order.rows
  hotspots: first_five.rows
  pairs: coupling.pairs
  people: ownership.main_authors
  pairing: coupling.receipt

views:
  sections: true
  headline:
    - when: files
      text: "An overview of {files.count|file|files}, from {receipt.commits_counted|commit|commits}."
    - unless: files
      text: No commit that counts changed a file that still exists.
    - { when: files, unless: pairs, text: No two files change together more often than chance explains. }
  tables:
    files:
      across: [is_source, score]
      columns: &file_columns
        - { label: Commits, cell: "{revisions}" }
        - { label: Lines, cell: "{lines}" }
        - { label: File, cell: "{path}" }
        - { label: Main author, cell: [{ when: main_author, text: "{main_author}" }, { when: quiet, text: (quiet) }] }
    hotspots:
      title: "What to fix first: the large files that change most often"
      columns: *file_columns
    pairs:
      title: What changes together, strongest first
      most: 5
      columns:
        - { label: Times, cell: "{support}" }
        - { label: File, cell: "{file_a}" }
        - { label: Changes with, cell: "{file_b}" }
    people:
      title: Who knows the code
      most: 3
      columns:
        - { label: Person, cell: "{main_author}" }
        - { label: Main author of, cell: "{paths|file|files}" }
        - { label: Days since last commit, cell: "{idle}" }
  notes:
    - when: pairing.quiet_pairs
      left_out: "{pairing.quiet_pairs|pair|pairs} by config"
      text: "The config keeps quiet about {pairing.quiet_pairs|pair|pairs}."
    - when: files
      kind: detail
      text: A file's main author made most of its commits. A quiet one has made no commit for a year.
    - when: files
      kind: advice
      text: "`adit hotspots`, `adit coupling` and `adit ownership` give each list in full."

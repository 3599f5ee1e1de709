# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: changes
revision: 1
summary: List the lines that each commit changed, with its author.
group: History
examples:
  - adit changes --top 20
  - adit changes --format parquet > changes.parquet

include: [contributions]
arguments: [paths]

parameters:
  top: { default: all, doc: How many to show. }

nodes:
  described:
    operation: join@1
    inputs: { left: work.changes, right: work.commits }
    with: { on: [position, author] }
  plain:
    operation: select@1
    inputs: { rows: described.rows }
    with: { columns: [position, commit, time, author, path, added, deleted, subject, coauthors] }
  ranked:
    operation: order@1
    inputs: { rows: plain.rows }
    with: { by: [{ column: position, descending: true }] }
  shown:
    operation: limit@1
    inputs: { rows: ranked.rows }
    with: { count: $top }

outputs:
  changes: shown.rows
  cut: shown.receipt

views:
  headline:
    - "{cut.rows_before|change|changes}, newest first."
  tables:
    changes:
      columns:
        - { label: Commit, cell: "{commit:short}" }
        - { label: Added, cell: "{added}" }
        - { label: Deleted, cell: "{deleted}" }
        - { label: Author, cell: "{author}", kind: minor }
        - { label: Path, cell: [{ when: path, text: "{path}" }, { unless: path, text: (files that are gone) }] }

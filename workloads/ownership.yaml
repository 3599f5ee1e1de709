# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: ownership
revision: 1
summary: Show who wrote each file, and who has gone quiet.
group: History
examples:
  - adit ownership
  - adit ownership src/server.ts --select effort
  - adit ownership --by package --teams
  - adit ownership --select quiet

include: [authorship]
arguments: [paths]

parameters:
  top: { default: 20, doc: How many to show. }
  sort:
    doc: Rank by this column.
    of: [revisions, authors, fragmentation_permille, bus_factor, idle]
    default: revisions
  quiet_days: { type: int, default: 365, doc: An author is quiet after so many days with no commit. }

nodes:
  live:
    operation: filter@1
    inputs: { rows: work.credits }
    with: { where: [{ column: path, is: present }] }
  credited:
    operation: group-aggregate@1
    inputs: { rows: live.rows }
    with:
      by: [path, author]
      aggregates:
        - { name: revisions, op: count }
        - { name: added, op: sum, column: added }
        - { name: deleted, op: sum, column: deleted }
        - { name: as_first, op: sum, column: counts }
  effort:
    operation: select@1
    inputs: { rows: credited.rows }
    with: { columns: [path, author, revisions, added, deleted] }
  squared:
    operation: select@1
    inputs: { rows: credited.rows }
    with:
      derive:
        - { name: square, op: multiply, of: [revisions, revisions] }
        # By revisions, and then by those as first author, which never outweigh one more revision.
        - { name: standing, op: add, of: [square, as_first] }
        # Zero over zero is null, so one who added or deleted nothing is never the main one to do so.
        - { name: has_added, op: divide, of: [added, added] }
        - { name: has_deleted, op: divide, of: [deleted, deleted] }
        - { name: some_added, op: multiply, of: [added, has_added] }
        - { name: some_deleted, op: multiply, of: [deleted, has_deleted] }
  totals:
    operation: group-aggregate@1
    inputs: { rows: squared.rows }
    with:
      by: [path]
      aggregates:
        - { name: authors, op: count }
        - { name: main_author, op: top, column: author, by: standing }
        - { name: main_author_revisions, op: max, column: revisions }
        - { name: revisions, op: sum, column: as_first }
        - { name: credits, op: sum, column: revisions }
        - { name: main_adder, op: top, column: author, by: some_added }
        - { name: main_adder_lines, op: max, column: added }
        - { name: added, op: sum, column: added }
        - { name: main_deleter, op: top, column: author, by: some_deleted }
        - { name: main_deleter_lines, op: max, column: deleted }
        - { name: deleted, op: sum, column: deleted }
        - { name: bus_factor, op: majority, column: revisions }
        - { name: squares, op: sum, column: square }
  dated:
    operation: join@1
    inputs: { left: totals.rows, right: work.activity }
    with: { on: [main_author], right_on: [author] }
  measured:
    operation: select@1
    inputs: { rows: dated.rows }
    with:
      derive:
        - { name: main_author_permille, op: permille, of: [main_author_revisions, revisions] }
        - { name: whole, op: multiply, of: [credits, credits] }
        - { name: spread, op: subtract, of: [whole, squares] }
        - { name: fragmentation_permille, op: permille, of: [spread, whole] }
        - { name: quiet, op: at_least, of: [idle], value: $quiet_days }
      columns:
        - path
        - authors
        - main_author
        - main_author_revisions
        - revisions
        - main_author_permille
        - fragmentation_permille
        - bus_factor
        - idle
        - quiet
        - main_adder
        - main_adder_lines
        - added
        - main_deleter
        - main_deleter_lines
        - deleted
  ranked:
    operation: order@1
    inputs: { rows: measured.rows }
    with: { by: [{ column: $sort, descending: true }] }
  shown:
    operation: limit@1
    inputs: { rows: ranked.rows }
    with: { count: $top }
  quiet:
    operation: filter@1
    inputs: { rows: ranked.rows }
    with: { where: [{ column: quiet, is: equal, value: true }] }
  held:
    operation: group-aggregate@1
    inputs: { rows: measured.rows }
    with: { by: [main_author], aggregates: [{ name: paths, op: count }, { name: idle, op: min, column: idle }] }
  holders:
    operation: order@1
    inputs: { rows: held.rows }
    with: { by: [{ column: paths, descending: true }] }
  overall:
    operation: group-aggregate@1
    inputs: { rows: held.rows }
    with: { aggregates: [{ name: bus_factor, op: majority, column: paths }] }

outputs:
  files: shown.rows
  quiet: quiet.rows
  effort: effort.rows
  main_authors: holders.rows
  overall: overall.rows
  bots: work.bots
  cut: shown.receipt

views:
  headline:
    - &bus_factor
      each: overall
      when: files
      text: "The bus factor is {bus_factor}: {bus_factor|person is|people are} the main author of over half of {cut.rows_before|path|paths}."
    - &quiet
      when: quiet
      text: "For {quiet.count|path|paths}, the main author has made no commit in {parameters.quiet_days|day|days}, merges apart."
    - unless: files
      text: No commit that counts changed a file that still exists.
  tables:
    files:
      columns:
        - { label: Revs, cell: "{revisions}" }
        - { label: Authors, cell: "{authors}" }
        - { label: Share, cell: "{main_author_permille:percent}" }
        - { label: Main author, cell: ["{main_author}", { when: quiet, text: (quiet) }] }
        - { label: Path, cell: "{path}" }
    quiet:
      title: The main author has gone quiet
      most: 5
      columns:
        - { label: Revs, cell: "{revisions}" }
        - { label: Days, cell: "{idle}" }
        - { label: Main author, cell: "{main_author}" }
        - { label: Path, cell: "{path}" }
    bots:
      title: Bots
      most: 3
      columns:
        - { label: Commits, cell: "{commits}" }
        - { label: Author, cell: "{author}" }
  notes:
    - when: cut.rows_left_out
      text: "Ranked by {parameters.sort:words}."
    - when: receipt.coauthored_commits
      text: "{receipt.coauthored_commits|commit has|commits have} several authors, who each count it and share its lines."
    - when: receipt.aliased_emails
      text: "{receipt.aliased_emails|email is|emails are} used by several people, who count apart (`adit people`)."
  report:
    usual: 4
    findings: [*bus_factor, *quiet]
    pictures:
      - kind: table
        title: Ownership
        from: ranked.rows
        most: 5000
        roles: { path: path }
        columns: [revisions, authors, main_author, main_author_permille, bus_factor, fragmentation_permille, quiet]
      - {
          kind: table,
          title: Authors of each file,
          from: effort.rows,
          most: 20000,
          descending: revisions,
          roles: { path: path },
        }
      - { kind: table, title: Main authors, from: holders.rows, most: 1000 }

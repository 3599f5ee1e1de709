# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: churn
revision: 1
summary: Show the lines changed, by date, author or file.
group: History
examples:
  - adit churn
  - adit churn --by author --since 1y
  - adit churn --by file --top all --format parquet > churn.parquet

include: [contributions]
arguments: [paths]

parameters:
  by:
    { default: month, doc: "day, week, month, year, author, file, folder, a folder depth such as 2, package or group." }
  top: { default: 24, doc: How many to show. }

nodes:
  work:
    operation: contributions@1
    with: { axes: true }
  keyed:
    operation: filter@1
    inputs: { rows: work.credits }
    with: { where: [{ column: key, is: present }] }
  totals:
    operation: group-aggregate@1
    inputs: { rows: keyed.rows }
    with:
      by: [key]
      aggregates:
        - { name: commits, op: count_distinct, column: position }
        - { name: added, op: sum, column: added }
        - { name: deleted, op: sum, column: deleted }
        - { name: authors, op: count_distinct, column: author }
        - { name: period, op: min, column: period }
  summed:
    operation: select@1
    inputs: { rows: totals.rows }
    with: { derive: [{ name: changed, op: add, of: [added, deleted] }] }
  ranked:
    operation: order@1
    inputs: { rows: summed.rows }
    with: { by: [{ column: period, descending: true }, { column: changed, descending: true }] }
  shown:
    operation: limit@1
    inputs: { rows: ranked.rows }
    with: { count: $top }

outputs:
  churn: shown.rows
  cut: shown.receipt

views:
  headline:
    - when: [churn, receipt.by_date]
      text: "Lines changed by {parameters.by:words}, newest first, in {receipt.commits_counted|commit|commits}."
    - when: [churn, receipt.by_path]
      text: "Lines changed by path, most first, in {receipt.commits_counted|commit|commits}."
    - when: churn
      unless: [receipt.by_date, receipt.by_path]
      text: "Lines changed by author, most first, in {receipt.commits_counted|commit|commits}."
    - unless: churn
      text: No commit that counts changed a file.
  tables:
    churn:
      columns:
        - { label: Commits, cell: "{commits}" }
        - { label: Added, cell: "{added}" }
        - { label: Deleted, cell: "{deleted}" }
        - { label: Authors, cell: "{authors}" }
        - { label: "Date, path or author", cell: "{key}" }
  notes:
    - when: [receipt.by_path, receipt.gone_changes]
      left_out: "{receipt.gone_changes|change|changes} to deleted files"
      text: "Left out {receipt.gone_changes|change|changes} to files that no longer exist."
  report:
    usual: 6
    findings: []
    pictures:
      - kind: timeline
        title: Churn
        from: ranked.rows
        most: 2000
        roles: { date: period, up: added, down: deleted }
        columns: [period, commits, added, deleted, authors]
        headings: &headings
          key: { label: Of, about: "The period, path or author that the row counts." }
          commits: { about: Those that count. Routine commits are set aside. }
          added: { about: Lines. }
          deleted: { about: Lines. }
          authors: { about: The people who wrote or co-wrote those commits. }
      - kind: table
        title: Lines changed
        from: ranked.rows
        most: 2000
        columns: [key, commits, added, deleted, authors]
        headings: *headings

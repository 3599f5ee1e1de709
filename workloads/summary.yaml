# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: summary
revision: 1
summary: Count a history's commits, authors, files and lines.
group: History
examples:
  - adit summary
  - adit summary --all-roles --since 2024-01-01

include: [contributions]
arguments: [paths]

nodes:
  totals:
    operation: group-aggregate@1
    inputs: { rows: work.credits }
    with:
      aggregates:
        - { name: commits, op: count_distinct, column: position }
        - { name: authors, op: count_distinct, column: author }
        - { name: paths, op: count_distinct, column: path }
        - { name: changes, op: sum, column: counts }
        - { name: added, op: sum, column: added }
        - { name: deleted, op: sum, column: deleted }
        - { name: age, op: max, column: age }
  by_author:
    operation: group-aggregate@1
    inputs: { rows: work.credits }
    with:
      by: [author]
      aggregates:
        - { name: commits, op: count_distinct, column: position }
        - { name: paths, op: count_distinct, column: path }

outputs:
  summary: totals.rows

views:
  headline:
    - &totals
      each: summary
      when: commits
      text: "{commits|commit|commits} by {authors|author|authors} changed {paths|path that still exists|paths that still exist}, starting {age|day|days} before the last commit."
    - unless: receipt.commits_counted
      text: No commit that counts changed a file.
  tables:
    summary:
      columns:
        - { label: Commits, cell: "{commits}" }
        - { label: Authors, cell: "{authors}" }
        - { label: Paths, cell: "{paths}" }
        - { label: Changes, cell: "{changes}" }
        - { label: Added, cell: "{added}" }
        - { label: Deleted, cell: "{deleted}" }
  notes:
    - when: receipt.gone_changes
      kind: detail
      text: "The lines include {receipt.gone_changes|change|changes} to files that no longer exist."
  report:
    usual: 1
    findings: [*totals]
    pictures:
      - kind: people
        title: People
        from: by_author.rows
        most: 20000
        descending: commits
        roles: { author: author, commits: commits }
        columns: [paths]
        headings:
          commits: { about: "Those that they wrote or co-wrote, less those set aside." }
          paths: { label: Files, about: Today's files that those commits changed. }

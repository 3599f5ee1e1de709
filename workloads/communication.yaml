# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: communication
revision: 1
summary: Show the authors who work on the same files.
group: History
examples:
  - adit communication --since 1y
  - adit communication --teams --format mermaid

include: [authorship]
arguments: [paths]

parameters:
  top: { default: 20, doc: How many pairs to show. }
  min_revisions: { type: int, default: 1, doc: An author has worked on a file after so many commits to it. }

nodes:
  effort:
    operation: group-aggregate@1
    inputs: { rows: work.credits }
    with: { by: [path, author], aggregates: [{ name: revisions, op: count }] }
  worked:
    operation: filter@1
    inputs: { rows: effort.rows }
    with: { where: [{ column: path, is: present }, { column: revisions, is: at_least, value: $min_revisions }] }
  known:
    operation: select@1
    inputs: { rows: worked.rows }
    with: { columns: [path, author] }
  reach:
    operation: group-aggregate@1
    inputs: { rows: known.rows }
    with: { by: [author], aggregates: [{ name: paths, op: count }] }
  met:
    operation: join@1
    inputs: { left: known.rows, right: known.rows }
    with: { on: [path] }
  once:
    operation: filter@1
    inputs: { rows: met.rows }
    with: { where: [{ column: author, is: below, other: author_right }] }
  shared:
    operation: group-aggregate@1
    inputs: { rows: once.rows }
    with: { by: [author, author_right], aggregates: [{ name: shared, op: count }] }
  first:
    operation: join@1
    inputs: { left: shared.rows, right: reach.rows }
    with: { on: [author] }
  second:
    operation: join@1
    inputs: { left: first.rows, right: reach.rows }
    with: { on: [author_right], right_on: [author] }
  measured:
    operation: select@1
    inputs: { rows: second.rows }
    with:
      derive:
        - { name: both, op: add, of: [paths, paths_right] }
        - { name: twice, op: multiply, of: [shared], value: 2 }
        - { name: strength_permille, op: permille, of: [twice, both] }
      columns: [author, author_right, shared, paths, paths_right, strength_permille]
      rename: { author: author_a, author_right: author_b, paths: paths_a, paths_right: paths_b }
  ranked:
    operation: order@1
    inputs: { rows: measured.rows }
    with: { by: [{ column: shared, descending: true }] }
  shown:
    operation: limit@1
    inputs: { rows: ranked.rows }
    with: { count: $top }

outputs:
  pairs: shown.rows
  cut: shown.receipt

views:
  headline:
    - when: pairs
      text: "{cut.rows_before|pair of authors shares|pairs of authors share} a path, most shared first."
    - unless: pairs
      text: "No two authors changed the same path, in {receipt.commits_counted|commit|commits}."
  tables:
    pairs:
      columns:
        - { label: Shared files, cell: "{shared}" }
        - { label: Overlap, cell: "{strength_permille:percent}" }
        - { label: Author, cell: "{author_a}" }
        - { label: With, cell: "{author_b}" }
  graph: { from: author_a, to: author_b, label: "{shared}" }
  notes:
    - when: receipt.aliased_emails
      kind: detail
      text: "{receipt.aliased_emails|email is|emails are} used by several people, who count apart (`adit people`)."
    - when: pairs
      kind: detail
      text: Overlap is the shared paths over the mean of those that each has changed.
  report:
    pictures:
      - {
          kind: graph,
          title: Communication,
          from: ranked.rows,
          most: 200,
          undirected: true,
          roles: { from: author_a, to: author_b, weight: shared },
        }
      - { kind: table, title: Pairs of people, from: ranked.rows, most: 1000 }

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: hotspots
revision: 1
summary: Show the large files that change most often.
group: Everyday
examples:
  - adit hotspots
  - adit hotspots --since 1y --by package
  - adit hotspots --message 'revert|regression' --sort matching

include: [contributions]
arguments: [paths]

parameters:
  top: { default: 20, doc: How many to show. }
  sort:
    doc: Rank by this column. The score is revisions times lines.
    of: [score, revisions, lines, added, deleted, age, sum_of_coupling, matching, authors]
    default: score
  message:

nodes:
  authors:
    operation: git-authors@2
    with: { message: $message }
  tree:
    operation: source-tree@1
    inputs: { source: resolve.source }
    with: { max_file_bytes: 67108864 }
  counted:
    operation: join@1
    inputs: { left: tree.files, right: work.units }
    with: { on: [path], right_on: [file], how: semi }
  count:
    operation: source-lines@1
    inputs: { corpus: tree.corpus, files: counted.rows }
  placed:
    operation: join@1
    inputs: { left: work.units, right: count.sizes }
    with: { on: [file], right_on: [path] }
  sizes:
    operation: group-aggregate@1
    inputs: { rows: placed.rows }
    with: { by: [path], aggregates: [{ name: lines, op: sum, column: lines }] }
  totals:
    operation: group-aggregate@1
    inputs: { rows: work.changes }
    with:
      by: [path]
      aggregates:
        - { name: revisions, op: count }
        - { name: added, op: sum, column: added }
        - { name: deleted, op: sum, column: deleted }
        - { name: age, op: min, column: age }
        - { name: sum_of_coupling, op: sum, column: partners }
        - { name: matching, op: sum, column: matched }
  writers:
    operation: group-aggregate@1
    inputs: { rows: work.credits }
    with: { by: [path], aggregates: [{ name: authors, op: count_distinct, column: author }] }
  written:
    operation: join@1
    inputs: { left: totals.rows, right: writers.rows }
    with: { on: [path] }
  sized:
    operation: join@1
    inputs: { left: written.rows, right: sizes.rows }
    with: { on: [path] }
  scored:
    operation: select@1
    inputs: { rows: sized.rows }
    with:
      derive: [{ name: score, op: multiply, of: [revisions, lines] }]
      columns: [path, revisions, added, deleted, lines, score, age, sum_of_coupling, matching, authors]
  ranked:
    operation: order@1
    inputs: { rows: scored.rows }
    with: { by: [{ column: $sort, descending: true }] }
  shown:
    operation: limit@1
    inputs: { rows: ranked.rows }
    with: { count: $top }

outputs:
  files: shown.rows
  cut: shown.receipt

views:
  headline:
    - when: files
      text: "The top {files.count} of {cut.rows_before|path|paths} by {parameters.sort:words}, in {receipt.commits_counted|commit|commits}."
    - unless: files
      text: No commit that counts changed a file that still exists.
  tables:
    files:
      columns:
        - { label: Revs, cell: "{revisions}" }
        - { label: Lines, cell: "{lines}" }
        - { label: Added, cell: "{added}" }
        - { label: Deleted, cell: "{deleted}" }
        - { label: Age, cell: "{age}" }
        - { label: Match, cell: "{matching}" }
        - { label: Path, cell: "{path}" }
  notes:
    - when: files
      text: The score is revisions times lines. Age is in days since the last change, and - is unknown or binary.
    - when: files
      unless: parameters.message
      text: Match counts the commits whose subject speaks of a fix (--message).
    - when: receipt.sweep_commits
      text: "The revisions include {receipt.sweep_commits|sweep|sweeps}, left out of sum_of_coupling (`adit roles`)."
  report:
    usual: 2
    findings:
      - each: files
        most: 1
        when: lines
        text: "The top hotspot is {path}: {lines|line|lines}, changed {revisions|time|times} by {authors|author|authors}."
    pictures:
      - {
          kind: map,
          title: Hotspots,
          from: ranked.rows,
          most: 5000,
          roles: { path: path, size: lines, heat: revisions },
        }
      - { kind: table, title: Hotspots, from: ranked.rows, most: 5000, roles: { path: path } }
      - kind: commits
        title: Commits
        from: work.commits
        most: 10000
        descending: position
        roles: { key: position, commit: commit, time: time, author: author, subject: subject }
      - {
          kind: changes,
          title: Changes,
          from: work.changes,
          most: 50000,
          descending: position,
          roles: { key: position, path: path },
        }

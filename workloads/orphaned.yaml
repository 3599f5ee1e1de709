# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: orphaned
revision: 1
summary: List the hot source files whose main author has gone quiet.
group: Next steps
examples:
  - adit orphaned
  - adit orphaned --hotspots 50 --quiet-days 180

include: [authorship, hotspots]
uses: { ownership: { by: file, teams: false } }
arguments: [paths]

parameters:
  quiet_days: { type: int, default: 365, doc: An author is quiet after so many days with no commit. }
  hotspots: { type: int, default: 20, doc: How many of the top hotspots count as hot. }
  min_commits: { type: int, default: 3, doc: Only files that this many commits changed. }

nodes:
  work:
    operation: contributions@1
    with: { by: file, teams: false }
  hottest:
    operation: hotspot-rank@1
    inputs: { rows: scored.rows, units: work.units, roles: roles.roles, corpus: tree.corpus, files: tree.files }
    with: { top: all, measure: false }
  top:
    operation: filter@1
    inputs: { rows: hottest.rows }
    with:
      where:
        - { column: is_source, is: equal, value: true }
        - { column: rank, is: at_most, value: $hotspots }
        - { column: revisions, is: at_least, value: $min_commits }
  scaled:
    operation: select@1
    inputs: { rows: top.rows }
    with: { derive: [{ name: twenty_times, op: multiply, of: [revisions], value: 20 }] }
  busiest:
    operation: group-aggregate@1
    inputs: { rows: top.rows }
    with: { by: [is_source], aggregates: [{ name: most, op: max, column: revisions }] }
  compared:
    operation: join@1
    inputs: { left: scaled.rows, right: busiest.rows }
    with: { on: [is_source] }
  # In a small repository the top hotspots are nearly all of its files.
  hot:
    operation: filter@1
    inputs: { rows: compared.rows }
    with: { where: [{ column: twenty_times, is: at_least, other: most }] }
  scores:
    operation: select@1
    inputs: { rows: hot.rows }
    with: { columns: [path, score] }
  abandoned:
    operation: join@1
    inputs: { left: ownership.quiet, right: scores.rows }
    with: { on: [path] }
  active:
    operation: filter@1
    inputs: { rows: work.activity }
    with: { where: [{ column: idle, is: below, value: $quiet_days }] }
  present:
    operation: join@1
    inputs: { left: ownership.effort, right: active.rows }
    with: { on: [author], how: semi }
  heirs:
    operation: group-aggregate@1
    inputs: { rows: present.rows }
    with:
      by: [path]
      aggregates:
        - { name: successor, op: top, column: author, by: revisions }
        - { name: successor_revisions, op: max, column: revisions }
  inherited:
    operation: join@1
    inputs: { left: abandoned.rows, right: heirs.rows }
    with: { on: [path], how: left }
  shares:
    operation: select@1
    inputs: { rows: inherited.rows }
    with: { derive: [{ name: successor_permille, op: permille, of: [successor_revisions, main_author_revisions] }] }
  # An active person with over half as many commits as the main author has taken the file over.
  unclaimed:
    operation: filter@1
    inputs: { rows: shares.rows }
    with:
      match: any
      where: [{ column: successor, is: missing }, { column: successor_permille, is: at_most, value: 500 }]
  told:
    operation: select@1
    inputs: { rows: unclaimed.rows }
    with: { columns: [path, revisions, main_author, main_author_revisions, successor, successor_revisions, score] }
  listed:
    operation: order@1
    inputs: { rows: told.rows }
    with: { by: [{ column: score, descending: true }] }

outputs:
  files: listed.rows
  hot: scores.rows

work:
  - output: files
    key: [path]
    summary: "{path} is a hotspot whose main author, {main_author:words} ({main_author_revisions} of {revisions|commit|commits}), has gone quiet."
    actions: ["Have someone take it over. `adit orphaned` names the active person with the most commits to it."]
    priority: 30
    cost: 8
    path: path
    ranked: true

views:
  headline:
    - when: hot
      text: "Of {hot.count|hot source file|hot source files}, {files.count|has|have} a quiet main author and nobody in their place."
    - unless: hot
      text: "Found no source file with {parameters.min_commits|commit|commits}."
  tables:
    files:
      columns:
        - { label: Commits, cell: "{revisions}" }
        - { label: Main author, cell: "{main_author} ({main_author_revisions})" }
        - label: Active, with most commits
          cell:
            - { when: successor, text: "{successor} ({successor_revisions})" }
            - { unless: successor, text: nobody }
        - { label: Path, cell: "{path}" }
  notes:
    - when: hot
      kind: detail
      text: >-
        Quiet is no commit in {parameters.quiet_days|day|days}. An active person with over half as many commits to a file
        as its main author has taken it over.

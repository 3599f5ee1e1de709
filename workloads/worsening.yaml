# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: worsening
revision: 1
summary: List the complex, often changed functions that are getting worse.
group: Next steps
examples:
  - adit worsening
  - adit worsening src --since 90d --min-complexity 20

include: [commits, identities]
arguments: [paths]

parameters:
  paths:
  since: { default: 1y, doc: "Compare with this date, or span before the basis, such as 2024-03 or 90d." }
  min_complexity: { type: int, default: 10, doc: Only functions at least this complex. }
  min_commits: { type: int, default: 3, doc: Only functions that this many commits changed in the period. }

nodes:
  authors:
    operation: git-authors@2
    inputs: { source: resolve.source, identities: people.identities, settings: config.settings }
    with: { window: $window }
  trace:
    operation: function-history@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
    with: { window: $window, history: commits }
  rank:
    operation: function-rank@1
    inputs:
      functions: trace.functions
      touches: trace.touches
      commits: log.commits
      authors: authors.authors
      clock: authors.clock
      labels: commit_labels.labels
      roles: roles.roles
    with: { paths: $paths, since: $since }
  hot:
    operation: filter@1
    inputs: { rows: rank.ranked }
    with:
      where:
        - { column: role, is: equal, value: source }
        - { column: complexity, is: at_least, value: $min_complexity }
        - { column: revisions, is: at_least, value: $min_commits }
  counts:
    operation: select@1
    inputs: { rows: hot.rows }
    with: { columns: [path, start_byte, revisions] }
  tree:
    operation: source-tree@1
    inputs: { source: resolve.source }
    with: { contents: code }
  trend:
    operation: file-trend@1
    inputs:
      source: resolve.source
      hotspots: hot.rows
      corpus: tree.corpus
      files: tree.files
      touches: commit_lineage.touches
      renames: renames.renames
      commits: log.commits
      merges: log.merges
      ancestry: log.ancestry
      clock: authors.clock
    with: { top: all, since: $since }
  worse:
    operation: filter@1
    inputs: { rows: trend.functions }
    with: { where: [{ column: verdict, is: equal, value: getting worse }] }
  both:
    operation: join@1
    inputs: { left: worse.rows, right: counts.rows }
    with: { on: [path, start_byte] }
  scored:
    operation: select@1
    inputs: { rows: both.rows }
    with:
      derive:
        - { name: rise, op: subtract, of: [complexity_now, complexity_then] }
        - { name: score, op: multiply, of: [rise, revisions] }
      columns: [path, scope, name, line, complexity_then, complexity_now, revisions, score]
  ranked:
    operation: order@1
    inputs: { rows: scored.rows }
    with: { by: [{ column: score, descending: true }] }

outputs:
  functions: ranked.rows
  hot: counts.rows

work:
  - output: functions
    key: [path, scope, name]
    summary: "{name:code} in {path}:{line:plain} rose in complexity from {complexity_then} to {complexity_now}, in {revisions|commit|commits}."
    actions: ["Split or simplify it, and commit that."]
    priority: 50
    cost: 5
    path: path
    line: line
    ranked: true

views:
  headline:
    - when: hot
      text: >-
        Of {hot.count|complex function that changes|complex functions that change} often, {functions.count|is|are} getting
        worse, with --since {parameters.since:words}.
    - unless: hot
      text: >-
        Found no function of complexity {parameters.min_complexity} or more with {parameters.min_commits|commit|commits},
        with --since {parameters.since:words}.
  tables:
    functions:
      most: 20
      columns:
        - { label: Complexity, cell: "{complexity_then} to {complexity_now}" }
        - { label: Commits, cell: "{revisions}" }
        - label: Function
          cell:
            - { when: scope, text: "{scope:code}.{name:code}" }
            - { unless: scope, text: "{name:code}" }
        - { label: Where, cell: "{path}:{line:plain}" }
  notes:
    - when: functions
      kind: detail
      text: Ranked by commits times the rise in complexity, which is a tenth or more. Tests and tooling do not count.

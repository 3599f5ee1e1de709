# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: trend
revision: 1
summary: Say whether your hotspots are getting better or worse.
group: History
examples:
  - adit trend
  - adit trend src/parser.ts --since 2023
  - adit trend --select points --format csv

include: [hotspots]
arguments: [paths]

parameters:
  paths: { doc: "These files, and the hotspots in these folders. Default: all hotspots." }
  top:
  since: { default: 1y, doc: "Compare with this date, or span before the basis, such as 2024-03 or 90d." }

nodes:
  # A trend runs up to the basis, and is of files.
  history:
    operation: git-work-history@1
    with: { until: "9999" }
  work:
    operation: contributions@1
    with: { by: file, teams: false, until: "9999" }
  ranked:
    operation: hotspot-rank@1
    inputs: { rows: scored.rows, units: work.units, roles: roles.roles, corpus: tree.corpus, files: tree.files }
    with: { top: all, measure: false }
  trend:
    operation: file-trend@1
    inputs:
      source: resolve.source
      hotspots: ranked.rows
      corpus: tree.corpus
      files: tree.files
      touches: lineage.touches
      renames: renames.renames
      commits: history.commits
      merges: history.merges
      ancestry: history.ancestry
      clock: authors.clock
    with: { paths: $paths, top: $top, since: $since }

outputs:
  files: trend.files
  points: trend.points
  functions: trend.functions
  summary: trend.receipt

views:
  headline:
    - when: files
      text: >-
        Of {files.count|file|files}, {summary.worse|is|are} getting worse and {summary.better} better, with --since
        {parameters.since:words}.
    - unless: files
      text: "No commit that counts changed a file here, with --since {parameters.since:words}."
  tables:
    files:
      columns:
        - label: Complexity
          cell:
            - { when: complexity_now, text: "{complexity_then} to {complexity_now}" }
            - { unless: complexity_now, text: "{complexity_now}" }
        - { label: Lines, cell: "{lines_then} to {lines_now}", kind: minor }
        - { label: Trend, cell: "{sparkline:words}" }
        - label: Verdict
          cell: ["{verdict:words}", { when: is_new, text: "(new)" }]
        - { label: Path, cell: "{path}" }
    points:
      columns:
        - { label: Date, cell: "{date:date}" }
        - { label: Commit, cell: "{commit:short}" }
        - { label: Complexity, cell: "{complexity}" }
        - { label: Lines, cell: "{lines}", kind: minor }
        - { label: Path, cell: "{path_then}" }
    functions:
      columns:
        - { label: Complexity, cell: "{complexity_then} to {complexity_now}" }
        - { label: Verdict, cell: "{verdict:words}" }
        - { label: Function, cell: "{name:code}" }
        - { label: Where, cell: "{path}:{line:plain}" }
  notes:
    - when: files
      kind: detail
      text: Worse means that the complexity rose by a tenth or more. --select points lists the versions measured.
    - when: summary.new_files
      kind: detail
      text: A new file is compared with its first version.
    - when: summary.unparsed
      kind: detail
      text: "For {summary.unparsed|file|files} that adit cannot parse, the trend is that of the lines."
  report:
    usual: 7
    about: [hotspots.files, functions.functions]
    findings:
      - when: summary.worse
        text: "Of the {files.count|file|files} whose trend was measured, {summary.worse|is|are} getting worse."
        only: { column: verdict, is: getting worse }
      - when: files
        unless: summary.worse
        text: "Of the {files.count|file|files} whose trend was measured, none is getting worse."
    pictures:
      - kind: trends
        title: Trends
        from: trend.files
        most: 1000
        roles: { path: path, verdict: verdict }
        columns: [complexity_then, complexity_now, lines_then, lines_now]
        headings:
          verdict:
            {
              about: "Worse or better, if its complexity moved by a tenth. For what adit cannot parse, its lines decide.",
            }
          complexity_then: { about: "At the start of the period, or in its first version if that came later." }
          lines_now: { about: Its size today. }
      - kind: points
        title: Points of trends
        from: trend.points
        most: 15000
        roles: { path: path, commit: commit, time: time, lines: lines, complexity: complexity }
      - kind: function_trends
        title: Trends of functions
        from: trend.functions
        most: 20000
        roles: { path: path, key: start_byte, before: complexity_then, verdict: verdict }

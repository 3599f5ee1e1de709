# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: functions
revision: 1
summary: Show the complex functions that change most often.
group: Everyday
examples:
  - adit functions
  - adit functions src/parser.ts --since 1y
  - adit functions --sort complexity --top 50

include: [commits, identities]
arguments: [paths]

parameters:
  paths:
  top:
  sort:
  all_roles:
  since:
  until:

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
    with: { paths: $paths, top: $top, sort: $sort, all_roles: $all_roles, since: $since, until: $until }

outputs:
  functions: rank.functions
  revisions: rank.revisions
  receipt: rank.receipt
  basis: log.basis

views:
  headline:
    - when: functions
      text: >-
        The top {functions.count} of {receipt.functions_found|function|functions} by {parameters.sort:words}, in
        {receipt.files|file|files} and {receipt.commits_counted|commit|commits}.
    - when: receipt.unchanged_functions
      unless: functions
      text: No function changed in this period.
    - unless: [functions, receipt.unchanged_functions]
      text: Found no function to rank, in the languages that adit can parse.
  tables:
    functions:
      across: [$sort]
      columns:
        - { label: Commits, cell: "{revisions}" }
        - { label: Complexity, cell: "{complexity}" }
        - { label: Nesting, cell: "{nesting}", kind: minor }
        - { label: Lines, cell: "{lines}", kind: minor }
        - { label: Authors, cell: "{authors}", kind: minor }
        - label: Function
          cell:
            - { when: scope, text: "{scope:code}.{name:code}" }
            - { unless: scope, text: "{name:code}" }
        - { label: Where, cell: "{path}:{line:plain}" }
    revisions:
      columns:
        - { label: Function, cell: "{name:code}" }
        - { label: Commit, cell: "{commit:short}" }
        - { label: Author, cell: "{author:words}" }
        - { label: Subject, cell: "{subject:words}" }
  notes:
    - when: functions
      kind: detail
      text: The score is commits times complexity, which is 1 and one for each branch.
    - { when: functions, kind: advice, text: "--select revisions lists the commits." }
    - when: receipt.source_first
      kind: detail
      text: Source code comes before tests, whatever they score.
    - when: receipt.commits_set_aside
      left_out: "{receipt.commits_set_aside|routine commit|routine commits}"
      text: "Set aside {receipt.commits_set_aside|commit|commits} for their role, such as bulk or bot (--all-roles)."
    - when: receipt.tooling_functions
      left_out: "{receipt.tooling_functions|function|functions} in tooling"
      text: "Set aside {receipt.tooling_functions|function|functions} in generated files and other tooling (--all-roles)."
    - when: receipt.excluded_functions
      left_out: "{receipt.excluded_functions|function|functions} by config"
      text: "The config leaves out {receipt.excluded_functions|function|functions}."
    - when: [functions, receipt.unchanged_functions]
      left_out: "{receipt.unchanged_functions|unchanged function|unchanged functions}"
      text: "Left out {receipt.unchanged_functions|function|functions} that did not change in the period."
    - when: receipt.spans_from
      text: "A span counts back from the last commit, on {receipt.spans_from}, and not from today."
    - when: basis.window_truncated
      left_out: "all but the newest {basis.extracted_transitions|commit|commits}"
      text: "Read the newest {basis.extracted_transitions} of {basis.available_transitions} commits, up to {basis.basis_revision:short}."
    - unless: basis.window_truncated
      kind: detail
      text: "Read {basis.extracted_transitions|commit|commits}, up to {basis.basis_revision:short}."
  report:
    usual: 3
    findings:
      - each: functions
        most: 1
        text: "The top function is {name:code} in {path}: complexity {complexity}, changed {revisions|time|times}."
    pictures:
      - kind: functions
        title: Functions
        from: rank.ranked
        most: 20000
        roles:
          key: start_byte
          scope: scope
          name: name
          path: path
          line: line
          complexity: complexity
          revisions: revisions
        columns: [rank, name, path, revisions, complexity, nesting, lines, authors]
        headings:
          rank: { about: "Its place by commits times complexity, with source code before tests." }
          name: { label: Function }
          revisions:
            { label: Commits, about: "The commits that changed its own lines, in whichever file they lay then." }
          complexity: { about: "1, and one for each branch, loop, case, catch and short-circuit operator." }
          lines: { about: Its length today. }
          authors: { about: The people who wrote or co-wrote those commits. }
      - kind: skipped
        title: Files without functions
        from: trace.skipped
        most: 5000
        roles: { path: path, reason: reason }

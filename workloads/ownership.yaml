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
  - adit ownership --without ann@example.com

include: [authorship]
arguments: [paths]

parameters:
  top: { default: 20, doc: How many to show. }
  sort:
    doc: Rank by this column.
    of: [revisions, authors, fragmentation_permille, bus_factor, idle]
    default: revisions
  quiet_days:
  without:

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
        - { name: main_author_age, op: min, column: age }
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
  ages:
    operation: select@1
    inputs: { rows: credited.rows }
    with: { columns: [path, author, main_author_age] }
  aged:
    operation: join@1
    inputs: { left: totals.rows, right: ages.rows }
    with: { on: [path, main_author], right_on: [path, author] }
  dated:
    operation: join@1
    inputs: { left: aged.rows, right: work.activity }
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
        - main_author_age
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
  activity:
    operation: select@1
    inputs: { rows: work.activity }
    with: { derive: [{ name: quiet, op: at_least, of: [idle], value: $quiet_days }] }
  successors:
    operation: successor-find@1
    inputs: { credits: work.credits, activity: work.activity, identities: people.identities }
    with: { without: $without, quiet_days: $quiet_days }
  left:
    operation: join@1
    inputs: { left: measured.rows, right: successors.successors }
    with: { on: [path, main_author], right_on: [path, author] }
  handed_over:
    operation: select@1
    inputs: { rows: left.rows }
    with:
      columns: [path, successor, inferred, folder, successor_revisions, successor_age, revisions, main_author_permille]
  hottest:
    operation: order@1
    inputs: { rows: handed_over.rows }
    with: { by: [{ column: revisions, descending: true }] }
  orphans:
    operation: limit@1
    inputs: { rows: hottest.rows }
    with: { count: $top }
  unknown:
    operation: filter@1
    inputs: { rows: hottest.rows }
    with:
      match: any
      where: [{ column: successor, is: missing }, { column: inferred, is: equal, value: true }]

outputs:
  files: shown.rows
  quiet: quiet.rows
  effort: effort.rows
  main_authors: holders.rows
  overall: overall.rows
  bots: work.bots
  cut: shown.receipt
  orphans: orphans.rows
  unknown_orphans: unknown.rows
  orphans_cut: orphans.receipt
  leaver: successors.leaver

views:
  show_with: { without: orphans }
  headline:
    - each: overall
      when: files
      unless: leaver.author
      text: &bus_factor "The bus factor is {bus_factor}: {bus_factor|person is|people are} the main author of over half of {cut.rows_before|path|paths}."
    - when: quiet
      unless: leaver.author
      text: &quiet "For {quiet.count|path|paths}, the main author has made no commit in {parameters.quiet_days|day|days}, merges apart."
    - unless: files
      text: No commit that counts changed a file that still exists.
    - when: orphans
      text: "{leaver.author} is the main author of {orphans_cut.rows_before} of {cut.rows_before|path|paths}, hottest first."
    - when: unknown_orphans
      text: "No other active person has worked on {unknown_orphans.count} of them."
    - when: [files, leaver.author]
      unless: orphans
      text: "{leaver.author} is the main author of none of {cut.rows_before|path|paths}."
  tables:
    files:
      across: [$sort]
      columns:
        - { label: Commits, cell: "{revisions}" }
        - { label: Authors, cell: "{authors}", kind: minor }
        - { label: Main author, cell: ["{main_author}", { when: quiet, text: (quiet) }] }
        - { label: Share, cell: "{main_author_permille:percent}" }
        - { label: Days since their edit, cell: "{main_author_age}" }
        - { label: Path, cell: "{path}" }
    orphans: &orphans
      columns:
        - { label: Commits, cell: "{revisions}" }
        - { label: Path, cell: "{path}" }
        - label: Could take over
          cell:
            - { when: successor, text: "{successor}" }
            - { unless: successor, text: nobody }
            - { when: inferred, text: (inferred) }
        - { label: Their commits, cell: "{successor_revisions}", kind: minor }
        - { label: Days since edit, cell: "{successor_age}", kind: minor }
        - { label: Inferred from, cell: "{folder}", kind: detail }
    unknown_orphans: *orphans
    quiet:
      title: The main author has gone quiet
      most: 5
      columns:
        - { label: Commits, cell: "{revisions}" }
        - { label: Main author, cell: "{main_author}" }
        - { label: Days quiet, cell: "{idle}" }
        - { label: Path, cell: "{path}" }
    bots:
      title: Bots
      kind: detail
      most: 3
      columns:
        - { label: Commits, cell: "{commits}" }
        - { label: Author, cell: "{author}" }
  notes:
    - when: files
      unless: leaver.author
      kind: detail
      text: Ranked by {parameters.sort:words}. The days count from the main author's last edit of that path.
    - when: unknown_orphans
      kind: detail
      text: An inferred successor has only worked in the folder, and their commits are those there.
    - when: receipt.coauthored_commits
      kind: detail
      text: "{receipt.coauthored_commits|commit has|commits have} several authors, who each count it and share its lines."
    - when: receipt.aliased_emails
      kind: detail
      text: "{receipt.aliased_emails|email is|emails are} used by several people, who count apart (`adit people`)."
  report:
    usual: 5
    findings:
      - { each: overall, when: files, text: *bus_factor, rows: holders.rows }
      - { when: quiet, text: *quiet, rows: ranked.rows, only: { column: quiet, is: "true" } }
    pictures:
      - kind: owners
        title: Ownership
        from: ranked.rows
        most: 20000
        roles: { path: path, author: main_author, share: main_author_permille, revisions: revisions }
        columns: [path, revisions, authors, main_author, main_author_permille, bus_factor, quiet]
        headings:
          revisions: { label: Commits, about: "The commits that changed it, less those that changed only white space." }
          authors: { about: The people who wrote or co-wrote those commits. }
          main_author: { about: The one with most of those commits. }
          main_author_permille: { label: Share, about: The main author's share of those commits. }
          bus_factor: { about: The fewest people who together have over half of them. }
          quiet: { about: Whether the main author has stopped making commits here. }
      - kind: authorship
        title: Authors of each file
        from: credited.rows
        most: 80000
        descending: revisions
        roles: { path: path, author: author, revisions: revisions, age: main_author_age }
        columns: [path, author, revisions, added, deleted, main_author_age]
        headings:
          revisions:
            { label: Commits, about: "Those that they wrote or co-wrote, less any that changed only white space." }
          added: &lines { about: "Lines, shared evenly among a commit's authors." }
          deleted: *lines
          main_author_age: { label: Days since edit, about: From their last edit of it to the newest commit. }
      - kind: table
        title: Main authors
        from: holders.rows
        most: 5000
        roles: { author: main_author }
        headings:
          paths: { label: Files, about: Those of which they have the most commits. }
          idle:
            &idle {
              label: Days quiet,
              about: "From their last commit of any kind, merges apart, to the newest commit.",
            }
      - kind: activity
        title: Activity
        from: activity.rows
        most: 20000
        roles: { author: author, idle: idle, quiet: quiet }
        headings:
          idle: *idle
          quiet: { about: Whether they have stopped making commits here. }

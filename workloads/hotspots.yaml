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

include: [hotspots]
arguments: [paths]

parameters:
  top: { default: 20, doc: How many to show. }
  sort:
    doc: Rank by this column. The score is revisions times lines, with source code first.
    of: [score, revisions, lines, complexity, added, deleted, age, sum_of_coupling, matching, authors]
    default: score
  message:

nodes:
  authors:
    operation: git-authors@2
    with: { message: $message }
  ranked:
    operation: hotspot-rank@1
    inputs: { rows: scored.rows, units: work.units, roles: roles.roles, corpus: tree.corpus, files: tree.files }
    with: { top: $top, sort: $sort }

outputs:
  files: ranked.shown
  cut: ranked.receipt

views:
  headline:
    - when: files
      text: "The top {files.count} of {cut.rows_before|path|paths} by {parameters.sort:words}, in {receipt.commits_counted|commit|commits}."
    - unless: files
      text: No commit that counts changed a file that still exists.
  tables:
    files:
      across: [is_source, $sort]
      columns:
        - { label: Commits, cell: "{revisions}" }
        - { label: Lines, cell: "{lines}" }
        - { label: Complexity, cell: "{complexity}" }
        - { label: Fixes, cell: "{matching}", kind: minor }
        - { label: Days idle, cell: "{age}", kind: minor }
        - { label: Added, cell: "{added}", kind: detail }
        - { label: Deleted, cell: "{deleted}", kind: detail }
        - { label: Path, cell: "{path}" }
  notes:
    - when: files
      kind: detail
      text: The score is commits times lines. Days idle counts from the last change, and - is unknown or binary.
    - when: cut.source_first
      kind: detail
      text: Source code comes before tests, docs and data, whatever they score.
    - when: cut.partly_parsed
      left_out: "unparsed code in {cut.partly_parsed|file|files}"
      text: "The parser skipped some syntax in {cut.partly_parsed|file|files}, so a complexity may be too low."
    - when: files
      unless: parameters.message
      kind: detail
      text: Fixes counts the commits whose subject speaks of a fix (--message).
    - when: [files, parameters.message]
      text: "Fixes counts the commits whose subject matches {parameters.message}."
    - when: files
      kind: advice
      text: "`adit functions PATH` looks inside a file, and `adit trend` says which way it is going."
    - when: receipt.sweep_commits
      kind: detail
      text: "The commits include {receipt.sweep_commits|sweep|sweeps}, left out of sum_of_coupling (`adit roles`)."
  report:
    usual: 2
    findings:
      - each: files
        most: 1
        when: lines
        text: "The top hotspot is {path}: {lines|line|lines}, changed {revisions|time|times} by {authors|author|authors}."
    pictures:
      - kind: map
        title: Hotspots
        from: ranked.rows
        most: 20000
        roles: { rank: rank, path: path, size: lines, heat: score, source: is_source }
        columns: [rank, path, score, revisions, lines, authors, matching, age]
        headings:
          rank: { about: "Its place in the ranking. By score, source code comes before tests, docs and data." }
          score: { about: "Commits times lines: a large file that changes often scores most." }
          revisions:
            { label: Commits, about: "The commits that changed it, under any of its names, less those set aside." }
          lines: { about: Its size today. Unknown for what is not text. }
          authors: { about: The people who wrote or co-wrote those commits. }
          matching: { label: Fixes, about: Those of the commits whose subject speaks of a fix. }
          age: { label: Days idle, about: "From its last change to the newest commit, and not to today." }
      - kind: commits
        title: Commits
        from: work.commits
        most: 80000
        descending: position
        roles: { key: position, commit: commit, time: time, author: author, coauthors: coauthors, subject: subject }
      - kind: commits
        title: Commits set aside
        from: work.commits_aside
        most: 10000
        descending: position
        roles:
          key: position
          commit: commit
          time: time
          author: author
          coauthors: coauthors
          subject: subject
          set_aside: why
      - kind: changes
        title: Changes to files
        from: work.changes
        most: 200000
        descending: position
        roles: { key: position, path: path }
      - kind: changes
        title: Changes set aside
        from: work.changes_aside
        most: 50000
        descending: position
        roles: { key: position, path: path, set_aside: role }
      - kind: set_aside
        title: Files set aside
        from: work.files_aside
        most: 10000
        roles: { path: path, role: role }
        columns: [why]
        headings:
          role: { about: "What kind of file it is. Only source, tests and docs are ranked." }
          why: { label: Because, about: The rule that gave it that role. }
      - kind: skipped
        title: Files not measured
        from: count.skipped
        most: 5000
        roles: { path: path, reason: reason }

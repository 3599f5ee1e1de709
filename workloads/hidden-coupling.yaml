# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: hidden-coupling
revision: 2
summary: Show the files that change together with no import between.
group: Source
examples:
  - adit hidden-coupling
  - adit hidden-coupling --select idle

include: [history, identities, grouping, main-line]

arguments: [paths]

parameters:
  paths: { doc: "Only the pairs within these folders, and those of these files. Default: all." }
  top:
  families:
  all_roles:
  since:
  until:
  min_support:
  group_by:
  ticket:

nodes:
  groups:
    operation: commit-groups@2
    inputs: { source: resolve.source, identities: people.identities, commits: history.commits }
    with: { group_by: $group_by, ticket: $ticket }
  rank:
    operation: coupling-rank@1
    inputs:
      touches: lineage.touches
      labels: labels.labels
      roles: roles.roles
      commits: history.commits
      clock: history.clock
      changesets: groups.groups
      settings: config.settings
    with:
      paths: $paths
      top: all
      groups: false
      all_roles: $all_roles
      since: $since
      until: $until
      min_support: $min_support
  tree:
    operation: source-tree@1
    inputs: { source: resolve.source }
    with: { contents: code }
  parse:
    operation: source-parse@1
    inputs: { corpus: tree.corpus, files: tree.files }
  link:
    operation: imports-resolve@1
    inputs: { corpus: tree.corpus, files: tree.files, facts: parse.facts, parsed: parse.parsed }
  symbols:
    operation: symbols-link@1
    inputs: { corpus: tree.corpus, files: tree.files, facts: parse.facts, imports: link.imports, members: link.members }
    with: { only_uses: true }
  wiring:
    operation: coupling-wiring@1
    inputs:
      corpus: tree.corpus
      files: tree.files
      pairs: rank.pairs
      imports: link.imports
      uses: symbols.uses
      members: link.members
      parsed: parse.parsed
      touches: lineage.touches
      labels: labels.labels
      roles: roles.roles
      settings: config.settings
    with: { paths: $paths, top: $top, families: $families, min_support: $min_support }

outputs:
  pairs: wiring.hidden
  families: wiring.families
  unknown: wiring.unknown
  inferred: wiring.inferred
  idle: wiring.idle
  coupled: wiring.pairs
  receipt: wiring.receipt
  coupling: rank.receipt

finding:
  found:
    - "{receipt.hidden|pair changes|pairs change} together with no import path between them."
  empty:
    - when: coupled
      text: "None of {coupled.count|coupled pair|coupled pairs} is known to lack an import path."
    - unless: coupled
      text: >-
        No live pair changed together at least {parameters.min_support|time|times} (--min-support), and more than by
        chance; `adit coupling` says what was set aside.
    - when: parameters.paths
      text: "Only pairs within {parameters.paths} were looked at. Name a file to get its partners anywhere."

views:
  headline:
    - when: coupled
      text: "Imports connect {receipt.observed|pair|pairs}. For {receipt.unknown} it is unknown."
    - when: receipt.inferred
      text: "{receipt.inferred|more seems|more seem} connected, by a matching name alone; --select inferred lists them."
  tables:
    pairs:
      columns:
        - { label: Together, cell: "{support}" }
        - { label: File, cell: "{file_a}" }
        - { label: Changes with, cell: "{file_b}" }
        - { label: How often, cell: "{a_to_b_permille:percent}", kind: minor }
        - { label: The other way, cell: "{b_to_a_permille:percent}", kind: minor }
        - label: Note
          cell:
            - { when: family, text: "1 of {family_pairs} alike" }
            - { when: family, kind: detail, text: "among {family_files} files" }
            - { when: caveat, text: "unsure" }
            - { when: caveat, kind: detail, text: "({caveat:words})" }
    families:
      columns:
        - { label: Family, cell: "{family}" }
        - { label: Together, cell: "{support}" }
        - { label: File, cell: "{file_a}" }
        - { label: Changes with, cell: "{file_b}" }
    inferred:
      columns:
        - { label: Together, cell: "{support}" }
        - { label: Imports apart, cell: "{hops}" }
        - { label: File, cell: "{file_a}" }
        - { label: Changes with, cell: "{file_b}" }
    unknown:
      title: No import path found, but one cannot be ruled out
      most: 5
      columns:
        - { label: Together, cell: "{support}" }
        - { label: File, cell: "{file_a}" }
        - { label: Changes with, cell: "{file_b}" }
        - { label: Because, cell: "{because_path} {why:words}", kind: prose }
    idle:
      title: Imports whose two files changed together only in bulk, or never
      kind: detail
      most: 5
      columns:
        - { label: Changes, cell: "{changes} and {target_changes}" }
        - { label: File, cell: "{path}" }
        - { label: Imports, cell: "{target}" }
  graph: { from: file_a, to: file_b, label: "{support}" }
  notes:
    - when: receipt.with_caveat
      kind: detail
      text: "{receipt.with_caveat|pair is|pairs are} unsure: a place that adit cannot follow might connect the two."
    - when: families
      kind: detail
      text: "Pairs of near-identical files share a row. --select families lists them."
    - when: coupling.other_commits
      left_out: "{coupling.other_commits|bulk or other commit|bulk or other commits}"
      text: "Set aside {coupling.other_commits|commit|commits} for their role, such as bulk; `adit roles` says why."
    - when: coupling.spans_from
      text: "A span counts back from the last commit, on {coupling.spans_from}, and not from today."
    - when: receipt.test_pairs
      left_out: "{receipt.test_pairs|pair|pairs} of two tests"
      text: "Set aside {receipt.test_pairs|pair|pairs} of two tests, which nothing imports."
    - when: receipt.not_code
      kind: detail
      text: "Of the unknown pairs, {receipt.not_code|has|have} a file that is no code. --select coupled lists all."
  report:
    usual: 4
    findings:
      - each: coupled
        most: 1
        text: "The strongest coupling is between {file_a} and {file_b}: {support|shared change|shared changes}."
      - { unless: coupled, text: No pair of files changes together more than by chance. }
      - when: receipt.hidden
        text: "{receipt.hidden|pair of files changes|pairs of files change} together with no import path between them."
        only: { column: verdict, is: hidden }
      - when: receipt.unknown
        text: "For {receipt.unknown|coupled pair|coupled pairs}, it is unknown whether imports connect them."
        only: { column: verdict, is: unknown }
    left_out:
      - { when: coupling.bot_commits, text: "{coupling.bot_commits|commit|commits} by bots" }
      - { when: coupling.release_commits, text: "{coupling.release_commits|release commit|release commits}" }
      - "pairs that changed together fewer than {parameters.min_support|time|times}"
      - { when: coupling.chance_pairs, text: "{coupling.chance_pairs|pair|pairs} that chance explains" }
      - { when: coupling.tooling_pairs, text: "{coupling.tooling_pairs|pair|pairs} with a manifest or other tooling" }
      - { when: coupling.quiet_pairs, text: "{coupling.quiet_pairs|pair|pairs} that the config calls quiet" }
    pictures:
      - kind: pairs
        title: Coupling
        from: wiring.pairs
        most: 50000
        roles: { a: file_a, b: file_b, weight: support, mark: verdict }
        columns: [file_a, file_b, support, a_to_b_permille, b_to_a_permille, verdict]
        highlight: hidden
        headings:
          file_a: { label: File }
          file_b: { label: Changes with }
          support:
            {
              label: Together,
              about: "The changes to both files. A merged branch counts once, and routine commits not at all.",
            }
          a_to_b_permille:
            { label: How often, about: The share of the first file's changes that also changed the second. }
          b_to_a_permille:
            { label: The other way, about: The share of the second file's changes that also changed the first. }
          verdict:
            label: Link
            about: >-
              Hidden: the two change together, but no import or reference leads from one to the other. Imported: one
              does. Unknown: adit cannot tell, as for a file that is no code. Tests: two tests, which nothing imports.
      - kind: commits
        title: Changes to the main line
        from: groups.commits
        most: 50000
        descending: position
        roles: { key: position, commit: commit, time: time, author: author, subject: subject, parents: parents }
      - kind: changes
        title: Changes to coupled files
        from: rank.evidence
        most: 150000
        descending: position
        roles: { key: position, path: path, group: change, set_aside: set_aside }
      - kind: skipped
        title: Files not parsed
        from: parse.skipped
        most: 5000
        roles: { path: path, reason: reason }
      - kind: skipped
        title: Manifests not read
        from: link.skipped
        most: 5000
        roles: { path: path, reason: reason }

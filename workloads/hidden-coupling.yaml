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
    usual: 3
    findings:
      - {
          each: coupled,
          most: 1,
          text: "The strongest coupling is between {file_a} and {file_b}: {support|shared change|shared changes}.",
        }
      - { unless: coupled, text: No pair of files changes together more than by chance. }
      - each: pairs
        most: 1
        text: "{receipt.hidden|pair changes|pairs change} together with no import path between them, such as {file_a} and {file_b}."
      - {
          when: receipt.unknown,
          text: "For {receipt.unknown|coupled pair|coupled pairs}, it is unknown whether imports connect them.",
        }
    pictures:
      - {
          kind: pairs,
          title: Coupling,
          from: wiring.pairs,
          most: 3000,
          roles: { a: file_a, b: file_b, weight: support, mark: wiring },
          columns: [changes_a, changes_b],
          highlight: hidden,
        }
      - {
          kind: table,
          title: Coupled pairs,
          from: wiring.pairs,
          most: 3000,
          columns: [file_a, file_b, support, a_to_b_permille, b_to_a_permille, wiring, evidence, caveat],
        }
      - {
          kind: commits,
          title: Commits,
          from: groups.commits,
          most: 10000,
          descending: position,
          roles: { key: position, commit: commit, time: time, author: author, subject: subject },
        }
      - {
          kind: changes,
          title: Changes,
          from: rank.evidence,
          most: 50000,
          descending: position,
          roles: { key: position, path: path, group: change },
        }

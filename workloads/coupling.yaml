# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: coupling
revision: 1
summary: Show the files, functions or modules that change together.
group: Everyday
examples:
  - adit coupling
  - adit coupling --by package --since 1y
  - adit coupling --by function
  - adit coupling --by 2 --format mermaid
  - adit coupling --each estate.yaml --group-by ticket

include: [history, identities, grouping, main-line]

across: { workload: coupling-across, when: { group_by: [ticket, author-day], by: [repository] } }

arguments: [paths]

parameters:
  paths:
  top:
  by: { default: file, doc: "Count each function, or roll up to a folder depth such as 2, to package, or to group." }
  all_roles:
  since:
  until:
  min_support:
  group_by:
  ticket:

nodes:
  # A file that no commit of the window changed is in no pair, whatever it holds.
  roles:
    operation: content-roles@1
    inputs: { wanted: commit_lineage.touches }
    with: { column: today }
  groups:
    operation: commit-groups@2
    inputs: { source: resolve.source, identities: people.identities, commits: history.commits }
    with: { group_by: $group_by, ticket: $ticket }
  trace:
    operation: function-history@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
    with: { by: $by, window: $window, history: $history }
  units:
    operation: function-units@1
    inputs:
      touches: lineage.touches
      roles: roles.roles
      members: history.members
      functions: trace.functions
      function_touches: trace.touches
    with: { by: $by }
  rank:
    operation: coupling-rank@1
    inputs:
      touches: units.touches
      labels: labels.labels
      roles: units.roles
      commits: history.commits
      clock: history.clock
      changesets: groups.groups
      settings: config.settings
    with:
      paths: $paths
      top: $top
      by: $by
      all_roles: $all_roles
      since: $since
      until: $until
      min_support: $min_support

outputs:
  pairs: rank.pairs
  groups: rank.groups
  members: rank.members
  receipt: rank.receipt
  units: units.receipt

finding:
  when: receipt.found
  found:
    - "{receipt.pairs_found|coupled pair|coupled pairs}"
    - { when: groups, text: "and {groups.count|group|groups}" }
    - "in {receipt.commits_counted|change|changes}, strongest first."
  empty:
    - when: receipt.one_unit
      text: "With --by {parameters.by:words} there is only one thing to count, and so no pair."
    - unless: receipt.one_unit
      text: >-
        No live pair changed together at least {parameters.min_support|time|times} (--min-support), and more than by
        chance, in {receipt.commits_counted|change|changes}.
    - when: parameters.paths
      text: "Only pairs within {parameters.paths} were looked at. Name a file to get its partners anywhere."
    - when: receipt.tooling_pairs
      text: "Set aside {receipt.tooling_pairs|pair|pairs} with a generated file, a manifest or other tooling (--all-roles)."
    - when: receipt.tooling_files
      text: "Set aside {receipt.tooling_files|tooling file|tooling files} before rolling up (--all-roles)."
    - when: receipt.bot_commits
      text: "Set aside {receipt.bot_commits|bot commit|bot commits} (--all-roles)."
    - when: receipt.release_commits
      text: "Set aside {receipt.release_commits|release commit|release commits} (--all-roles)."
    - when: receipt.other_commits
      text: "Set aside {receipt.other_commits|commit|commits} for their role, such as bulk; `adit roles` says why."
    - when: receipt.commits_outside_period
      text: "Left out {receipt.commits_outside_period|commit|commits} by --since or --until."
    - when: receipt.chance_pairs
      text: "Left out {receipt.chance_pairs|pair|pairs} that chance explains."
    - when: receipt.quiet_pairs
      text: "The config keeps quiet about {receipt.quiet_pairs|pair|pairs}."
    - when: receipt.excluded_files
      text: "The config leaves out {receipt.excluded_files|file|files}."

views:
  tables:
    pairs:
      columns:
        - { label: Together, cell: "{support}" }
        - { label: Path, cell: "{file_a}" }
        - { label: Changes with, cell: "{file_b}" }
        - { label: How often, cell: "{a_to_b_permille:percent}", kind: minor }
        - { label: The other way, cell: "{b_to_a_permille:percent}", kind: minor }
    groups:
      title: Groups that change as one
      most: 5
      columns:
        - { label: Together, cell: "{support}" }
        - { label: Members, cell: "{files}" }
        - { label: Such as, cell: "{group}" }
  graph:
    from: file_a
    to: file_b
    label: "{support}"
    nodes: { output: groups, id: group, label: "{group}, in a group of {files}" }
  notes:
    - when: pairs
      unless: receipt.grouped
      kind: detail
      text: "Together counts shared changes. How often is their share of the first file's changes."
    - when: groups
      kind: advice
      text: "--select members lists what is in each group."
    - when: receipt.grouped
      text: "By {parameters.group_by:words}, these make {receipt.changes_counted|larger change|larger changes}, which is what Together counts."
    - when: receipt.groups_split
      kind: detail
      text: "Counted the commits of {receipt.groups_split|group|groups} of over 50 files one by one."
    - when: receipt.spans_from
      text: "A span counts back from the last commit, on {receipt.spans_from}, and not from today."
    - when: units.wide_changes
      left_out: "{units.wide_changes|change|changes} to over 50 functions"
      text: "Set aside {units.wide_changes|change|changes} to more than 50 functions."
    - when: receipt.rolled_up
      left_out: "changes to deleted files"
      text: Only changes to files that still exist are counted.
    - unless: receipt.chance_tested
      text: "With fewer than 20 changes, chance cannot be ruled out."
    - when: [receipt.found, receipt.tooling_pairs]
      left_out: "{receipt.tooling_pairs|tooling pair|tooling pairs}"
      text: "Set aside {receipt.tooling_pairs|pair|pairs} with a generated file, a manifest or other tooling (--all-roles)."
    - when: [receipt.found, receipt.tooling_files]
      left_out: "{receipt.tooling_files|tooling file|tooling files}"
      text: "Set aside {receipt.tooling_files|tooling file|tooling files} before rolling up (--all-roles)."
    - when: [receipt.found, receipt.bot_commits]
      left_out: "{receipt.bot_commits|bot commit|bot commits}"
      text: "Set aside {receipt.bot_commits|bot commit|bot commits} (--all-roles)."
    - when: [receipt.found, receipt.release_commits]
      left_out: "{receipt.release_commits|release commit|release commits}"
      text: "Set aside {receipt.release_commits|release commit|release commits} (--all-roles)."
    - when: [receipt.found, receipt.other_commits]
      left_out: "{receipt.other_commits|bulk or other commit|bulk or other commits}"
      text: "Set aside {receipt.other_commits|commit|commits} for their role, such as bulk; `adit roles` says why."
    - when: [receipt.found, receipt.commits_outside_period]
      left_out: "{receipt.commits_outside_period|commit|commits} outside the period"
      text: "Left out {receipt.commits_outside_period|commit|commits} by --since or --until."
    - when: [receipt.found, receipt.chance_pairs]
      left_out: "{receipt.chance_pairs|chance pair|chance pairs}"
      text: "Left out {receipt.chance_pairs|pair|pairs} that chance explains."
    - when: [receipt.found, receipt.quiet_pairs]
      left_out: "{receipt.quiet_pairs|pair|pairs} by config"
      text: "The config keeps quiet about {receipt.quiet_pairs|pair|pairs}."
    - when: [receipt.found, receipt.excluded_files]
      left_out: "{receipt.excluded_files|file|files} by config"
      text: "The config leaves out {receipt.excluded_files|file|files}."
  report:
    findings:
      - {
          each: pairs,
          most: 1,
          text: "The strongest coupling is between {file_a} and {file_b}: {support|shared change|shared changes}.",
        }
      - { unless: pairs, text: No pair of files changes together more than by chance. }
    pictures:
      - kind: pairs
        title: Coupling
        from: rank.ranked
        most: 50000
        roles: { a: file_a, b: file_b, weight: support }
        columns: [a_to_b_permille, b_to_a_permille]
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

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: coupling
revision: 1
summary: Show the files or modules that change together more than by chance.
examples:
  - adit coupling
  - adit coupling --by package --since 1y
  - adit coupling --by 2 --format mermaid

parameters:
  top:
  by:
  all_roles:
  since:
  until:
  history:
  min_support:
  window:
  allow_shallow:

nodes:
  resolve:
    operation: git-resolve@1
    with: { allow_shallow: $allow_shallow }
  config:
    operation: config-read@1
  blobs:
    operation: git-blobs@1
    inputs: { source: resolve.source }
  history:
    operation: git-history@1
    inputs: { source: resolve.source }
    with: { window: $window, history: $history }
  renames:
    operation: git-renames@1
    inputs: { source: resolve.source, blobs: blobs.blobs, commits: history.commits, changes: history.changes }
    with: { history: $history }
  files:
    operation: git-files@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
  lineage:
    operation: file-lineage@1
    inputs: { changes: history.changes, renames: renames.renames, files: files.files }
  labels:
    operation: commit-roles@1
    inputs:
      commits: history.commits
      touches: lineage.touches
      renames: renames.renames
      ignored_revs: files.ignored_revs
      settings: config.settings
  roles:
    operation: path-roles@1
    inputs: { files: files.files, settings: config.settings }
  rank:
    operation: coupling-rank@1
    inputs:
      touches: lineage.touches
      labels: labels.labels
      roles: roles.roles
      commits: history.commits
      settings: config.settings
    with: { top: $top, by: $by, all_roles: $all_roles, since: $since, until: $until, min_support: $min_support }

outputs:
  pairs: rank.pairs
  groups: rank.groups
  members: rank.members
  receipt: rank.receipt
  basis: history.basis

finding:
  when: receipt.found
  found:
    - "{receipt.pairs_found|coupled pair|coupled pairs}"
    - { when: groups, text: "and {groups.count|group|groups}" }
    - "in {receipt.commits_counted|commit|commits}, strongest first."
  empty:
    - when: receipt.one_unit
      text: "With --by {parameters.by:words} there is only one thing to count, and so no pair."
    - unless: receipt.one_unit
      text: >-
        No live pair changed together at least {parameters.min_support|time|times} (--min-support), and more than by
        chance, in {receipt.commits_counted|commit|commits}.
    - when: receipt.tooling_pairs
      text: "Set aside {receipt.tooling_pairs|pair|pairs} with a manifest, lockfile or other tooling file (--all-roles)."
    - when: receipt.tooling_files
      text: "Set aside {receipt.tooling_files|tooling file|tooling files} before rolling up (--all-roles)."
    - when: receipt.bot_commits
      text: "Set aside {receipt.bot_commits|bot commit|bot commits} (--all-roles)."
    - when: receipt.release_commits
      text: "Set aside {receipt.release_commits|release commit|release commits} (--all-roles)."
    - when: receipt.other_commits
      text: "Set aside {receipt.other_commits|commit|commits} as bulk, move, sync or ignored; `adit roles` says why."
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
        - { label: Both, cell: "{support}" }
        - { label: Of A, cell: "{a_to_b_permille:percent}" }
        - { label: Of B, cell: "{b_to_a_permille:percent}" }
        - { label: A, cell: "{file_a}" }
        - { label: B, cell: "{file_b}" }
    groups:
      title: Groups that change as one; --select members lists their files
      most: 5
      columns:
        - { label: Times, cell: "{support}" }
        - { label: Files, cell: "{files}" }
        - { label: Such as, cell: "{group}" }
  graph:
    from: file_a
    to: file_b
    label: "{support}"
    nodes: { output: groups, id: group, label: "{group}, in a group of {files}" }
  notes:
    - when: pairs
      text: "Both counts shared commits, and Of A is their share of the changes to A."
    - when: receipt.pairs_left_out
      text: "Top {receipt.pairs_shown} of {receipt.pairs_found}; --top N shows more."
    - when: receipt.rolled_up
      text: Only changes to files that still exist are counted.
    - unless: receipt.chance_tested
      text: "With fewer than 20 commits, chance cannot be ruled out."
    - when: [receipt.found, receipt.tooling_pairs]
      text: "Set aside {receipt.tooling_pairs|pair|pairs} with a manifest, lockfile or other tooling file (--all-roles)."
    - when: [receipt.found, receipt.tooling_files]
      text: "Set aside {receipt.tooling_files|tooling file|tooling files} before rolling up (--all-roles)."
    - when: [receipt.found, receipt.bot_commits]
      text: "Set aside {receipt.bot_commits|bot commit|bot commits} (--all-roles)."
    - when: [receipt.found, receipt.release_commits]
      text: "Set aside {receipt.release_commits|release commit|release commits} (--all-roles)."
    - when: [receipt.found, receipt.other_commits]
      text: "Set aside {receipt.other_commits|commit|commits} as bulk, move, sync or ignored; `adit roles` says why."
    - when: [receipt.found, receipt.commits_outside_period]
      text: "Left out {receipt.commits_outside_period|commit|commits} by --since or --until."
    - when: [receipt.found, receipt.chance_pairs]
      text: "Left out {receipt.chance_pairs|pair|pairs} that chance explains."
    - when: [receipt.found, receipt.quiet_pairs]
      text: "The config keeps quiet about {receipt.quiet_pairs|pair|pairs}."
    - when: [receipt.found, receipt.excluded_files]
      text: "The config leaves out {receipt.excluded_files|file|files}."
    - when: basis.window_truncated
      text: "Read the newest {basis.extracted_transitions} of {basis.available_transitions} commits, up to {basis.basis_revision:short}."
    - unless: basis.window_truncated
      text: "Read {basis.extracted_transitions|commit|commits}, up to {basis.basis_revision:short}."

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: coupling-diff
revision: 1
summary: Show how coupling changed between two revisions.
group: History
examples:
  - adit coupling-diff v1.0.0 HEAD
  - adit coupling-diff HEAD~200 HEAD --by package

include: [history]

parameters:
  paths:
  old: { type: text, doc: The earlier revision. }
  new: { type: text, doc: The later one. }
  top:
  by:
  all_roles:
  window:
  min_support:
arguments: [old, new, paths]

nodes:
  resolve:
    operation: git-resolve@1
    with: { rev: $new }
  # The window is applied to each side when they are compared.
  log:
    operation: git-log@1
    with: { window: all }
  old_resolve:
    operation: git-resolve@1
    with: { rev: $old, allow_shallow: $allow_shallow }
  old_files:
    operation: git-files@1
    inputs: { source: old_resolve.source, blobs: blobs.blobs }
  old:
    operation: history-base@1
    inputs:
      {
        source: old_resolve.source,
        blobs: blobs.blobs,
        ignored_revs: old_files.ignored_revs,
        settings: config.settings,
      }
    with: { history: $history }
  compare:
    operation: coupling-compare@2
    inputs:
      touches: lineage.touches
      labels: labels.labels
      roles: roles.roles
      commits: history.commits
      settings: config.settings
      old_touches: old.touches
      old_labels: old.labels
      old_commits: old.commits
    with: { paths: $paths, top: $top, by: $by, all_roles: $all_roles, window: $window, min_support: $min_support }

outputs:
  pairs: compare.pairs
  receipt: compare.receipt
  old_basis: old.basis
  new_basis: history.basis

finding:
  found:
    - "{receipt.appeared|pair|pairs} appeared, {receipt.grew} grew and {receipt.faded} faded."
  empty:
    - "No live pair with at least {parameters.min_support|shared change|shared changes} (--min-support) changed."
    - when: receipt.pairs_set_aside
      text: "Set aside {receipt.pairs_set_aside|pair|pairs} as tooling (--all-roles) or quiet."

views:
  headline:
    - when: receipt.reversed
      text: "{parameters.new} comes before {parameters.old}, so what faded here had yet to happen. Swap them?"
    - when: receipt.commits_elsewhere
      unless: receipt.reversed
      text: >-
        {receipt.commits_elsewhere|change|changes} that led to {parameters.old} left only for being off the line of
        {parameters.new}. If their branch was merged, --history commits keeps them.
  tables:
    pairs:
      columns:
        - { label: Change, cell: "{change:words}" }
        - { label: Was, cell: "{support_old}" }
        - { label: Now, cell: "{support_new}" }
        - { label: Gained, cell: "{gained}", kind: minor }
        - { label: Aged out, cell: "{lost}", kind: minor }
        - { label: File, cell: "{file_a}" }
        - { label: Changes with, cell: "{file_b}" }
  graph: { from: file_a, to: file_b, label: "{change:words}, {support_old} to {support_new}" }
  notes:
    - when: pairs
      kind: detail
      text: "Was and Now count shared changes. Gained counts those that are new evidence; Aged out, old ones that only left the window."
    - when: receipt.commits_set_aside
      left_out: "{receipt.commits_set_aside|routine commit|routine commits}"
      text: "Set aside {receipt.commits_set_aside|commit|commits} and {receipt.pairs_set_aside|pair|pairs} by role or config."
    - kind: detail
      text: >-
        From {old_basis.basis_revision:short} to {new_basis.basis_revision:short}, {receipt.commits_entered|change|changes}
        entered the window ({parameters.window}), and {receipt.commits_left} left it.

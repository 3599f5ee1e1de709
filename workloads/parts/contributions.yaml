# Who changed how many lines of what, in the non-merge commits of every merged branch.
include: [files, identities, basis]

parameters:
  window:
  paths:
  by:
  all_roles:
  since:
  until:
  teams:

nodes:
  history:
    operation: git-work-history@1
    inputs: { source: resolve.source, blobs: blobs.blobs, files: files.files, settings: config.settings }
    with: { window: $window, since: $since, until: $until, all_roles: $all_roles }
  renames:
    operation: git-renames@2
    inputs:
      source: resolve.source
      blobs: blobs.blobs
      commits: history.commits
      changes: history.changes
      prelude: history.prelude
      ancestry: history.ancestry
      merges: history.merges
  lineage:
    operation: file-lineage@2
    inputs:
      changes: history.changes
      prelude: history.prelude
      ancestry: history.ancestry
      renames: renames.renames
      merge_moves: renames.merge_moves
      branch_moves: renames.branch_moves
      files: files.files
  plain_labels:
    operation: commit-roles@1
    inputs:
      commits: history.commits
      touches: lineage.touches
      renames: renames.renames
      ignored_revs: files.ignored_revs
      settings: config.settings
  labels:
    operation: git-edit-roles@1
    inputs:
      source: resolve.source
      blobs: blobs.blobs
      commits: history.commits
      changes: history.changes
      labels: plain_labels.labels
      settings: config.settings
  authors:
    operation: git-authors@2
    inputs: { source: resolve.source, identities: people.identities, settings: config.settings }
    with: { window: $window }
  work:
    operation: contributions@1
    inputs:
      touches: lineage.touches
      lines: history.lines
      renames: renames.renames
      commits: history.commits
      authors: authors.authors
      identities: people.identities
      clock: authors.clock
      labels: labels.labels
      roles: roles.roles
      settings: config.settings
    with: { paths: $paths, by: $by, all_roles: $all_roles, since: $since, until: $until, teams: $teams }

outputs:
  receipt: work.receipt

notes:
  - when: receipt.commits_set_aside
    left_out: "{receipt.commits_set_aside|routine commit|routine commits}"
    text: >-
      Set aside {receipt.commits_set_aside|commit|commits}: {receipt.bot_commits} bot, {receipt.release_commits} release,
      {receipt.copy_commits} cherry-picked, {receipt.other_commits} bulk, move or ignored (--all-roles).
  - when: receipt.tooling_changes
    left_out: "{receipt.tooling_changes|change|changes} to tooling"
    text: "Set aside {receipt.tooling_changes|change|changes} to generated files, manifests and other tooling (--all-roles)."
  - when: receipt.excluded_changes
    left_out: "{receipt.excluded_changes|change|changes} by config"
    text: "The config leaves out {receipt.excluded_changes|change|changes}."
  - when: receipt.misdated_commits
    kind: detail
    text: "Counted {receipt.misdated_commits|commit|commits} with an impossible date as of the commits nearby."
  - when: receipt.commits_outside_period
    left_out: "{receipt.commits_outside_period|commit|commits} outside the period"
    text: "Left out {receipt.commits_outside_period|commit|commits} by --since or --until."
  - when: receipt.spans_from
    text: "A span counts back from the last commit, on {receipt.spans_from}, and not from today."

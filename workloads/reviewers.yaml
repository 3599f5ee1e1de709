# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: reviewers
revision: 1
summary: Say who knows the files of your change, and is still active.
group: Everyday
examples:
  - adit reviewers
  - adit reviewers --base origin/main --select evidence

include: [change]
arguments: [paths]

parameters:
  paths:
  staged:
  base:
  top:
  quiet_days:

nodes:
  # Credit goes to the author of each commit, so a merged branch is not one change here.
  earlier:
    operation: history-base@1
    with: { history: commits }
  history:
    operation: history-tail@1
    with: { history: commits }
  people:
    operation: git-people@1
    inputs: { source: start.source, blobs: blobs.blobs, settings: config.settings }
  authors:
    operation: git-authors@2
    inputs: { source: start.source, identities: people.identities, settings: config.settings }
  own:
    operation: change-authors@1
    inputs: { source: resolve.source, start: start.source }
    with: { staged: $staged, base: $base }
  rank:
    operation: reviewer-rank@1
    inputs:
      source: start.source
      blobs: blobs.blobs
      touches: earlier.touches
      labels: earlier.labels
      names: earlier.names
      ids: earlier.ids
      landings: earlier.landings
      new_touches: history.touches
      new_labels: history.labels
      new_names: history.names
      new_ids: history.ids
      new_landings: history.landings
      settings: config.settings
      identities: people.identities
      authors: authors.authors
      clock: authors.clock
      versions: pending.versions
      own: own.authors
    with: { paths: $paths, top: $top, quiet_days: $quiet_days }
  owners:
    operation: code-owners@1
    inputs: { source: start.source, blobs: blobs.blobs, changes: pending.changes }
    with: { paths: $paths }

outputs:
  reviewers: rank.reviewers
  evidence: rank.evidence
  owners: owners.owners
  owned: owners.owned
  changed: pending.changes
  receipt: rank.receipt
  codeowners: owners.receipt

finding:
  found:
    - "{reviewers.count|person|people} could review this change to {receipt.changed_files|file|files}, best first."
  empty:
    - {
        unless: [receipt.changed_files, parameters.paths, parameters.staged, parameters.base],
        text: "No file has changed.",
      }
    - { when: parameters.staged, unless: [receipt.changed_files, parameters.paths], text: "No change is staged." }
    - when: parameters.base
      unless: [receipt.changed_files, parameters.paths, parameters.staged]
      text: "No commit since {parameters.base} changes a file. Without --base, your uncommitted edits are the change."
    - { when: parameters.paths, unless: receipt.changed_files, text: "No file has changed within {parameters.paths}." }
    - when: receipt.changed_files
      text: "Nobody else who is still active has worked on {receipt.changed_files|changed file|changed files}."

views:
  tables:
    reviewers:
      columns:
        - { label: Reviewer, cell: "{author}" }
        - { label: Files, cell: "{files}" }
        - { label: Commits, cell: "{revisions}" }
        - { label: Days since edit, cell: "{age}" }
        - label: Knows best
          cell: [{ unless: inferred, text: "{path}" }, { when: inferred, text: "{folder}/ (inferred)" }]
    evidence:
      columns:
        - { label: Reviewer, cell: "{author}" }
        - { label: Commits, cell: "{revisions}" }
        - { label: Days since edit, cell: "{age}" }
        - { label: File, cell: ["{path}", { when: inferred, text: "(inferred from {folder}/)" }] }
    owners:
      title: CODEOWNERS
      most: 10
      columns:
        - { label: Owner, cell: ["{owner}", { when: optional, text: (optional) }] }
        - { label: Files, cell: "{files}" }
        - { label: Such as, cell: "{path}" }
  notes:
    - when: [reviewers, receipt.unknown_files]
      text: "No other active person has worked on {receipt.unknown_files} of the files."
    - when: [receipt.changed_files, receipt.user_unknown]
      text: "You may be listed yourself: git's user.name and user.email are not set."
    - when: receipt.own_authors
      left_out: "the change's own authors"
      text: "Left out {receipt.own_authors}, who made the change."
    - when: receipt.quiet_authors
      left_out: "{receipt.quiet_authors|quiet author|quiet authors}"
      text: "Left out {receipt.quiet_authors|person|people} with no commit in {parameters.quiet_days|day|days}."
    - when: codeowners.unowned_files
      kind: detail
      text: "{codeowners.file} gives {codeowners.unowned_files|changed file|changed files} no owner."
    - { when: reviewers, kind: advice, text: "--select evidence lists each person's files." }

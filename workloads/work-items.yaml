# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: work-items
revision: 1
summary: List the files of each ticket, or of each person's day.
group: History
examples:
  - adit work-items --since 6m
  - adit work-items --group-by author-day --format csv

include: [commits, identities, item-commits, main-line]

parameters:
  group_by:
  ticket:
  by:
  all_roles:
  min_support:
  since:
  until:
  history:

nodes:
  log:
    operation: git-log@1
    with: { history: $history }
  history:
    operation: change-group@1
    inputs:
      commits: log.commits
      ancestry: log.ancestry
      merges: log.merges
      basis: log.basis
      touches: commit_lineage.touches
      labels: commit_labels.labels
    with: { history: $history }
  roles:
    operation: content-roles@1
    inputs: { wanted: commit_lineage.touches }
    with: { column: today }
  authors:
    operation: git-authors@2
    inputs: { source: resolve.source, identities: people.identities, settings: config.settings }
  read:
    operation: work-items-read@1
    inputs:
      source: resolve.source
      commits: log.commits
      touches: commit_lineage.touches
      labels: commit_labels.labels
      changes: history.commits
      members: history.members
      basis: history.basis
      clock: history.clock
      authors: authors.authors
      identities: people.identities
      roles: roles.roles
      settings: config.settings
    with:
      group_by: $group_by
      ticket: $ticket
      by: $by
      all_roles: $all_roles
      min_support: $min_support
      since: $since
      until: $until

outputs:
  items: read.items
  people: read.people
  receipt: read.receipt

views:
  headline:
    - when: receipt.by_ticket
      text: "{receipt.items|ticket|tickets} in {receipt.commits_counted|commit|commits}."
    - unless: receipt.by_ticket
      text: "{receipt.items|day|days} of one person in {receipt.commits_counted|commit|commits}."
  tables:
    items:
      most: 20
      columns:
        - { label: Item, cell: "{item}" }
        - { label: Person, cell: [{ when: person, text: "{person:words}" }] }
        - label: File
          cell: [{ when: path, text: "{path}" }, { unless: path, text: "({files|file|files})" }]
        - { label: Commit, cell: "{commit:short}", kind: minor }
  notes:
    - when: receipt.wide_items
      kind: detail
      text: "Did not list the files of {receipt.wide_items|item|items} with over 50."
    - when: receipt.spans_from
      text: "A span counts back from the last commit, on {receipt.spans_from}, and not from today."

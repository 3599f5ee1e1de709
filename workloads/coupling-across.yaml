# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: coupling-across
revision: 1
summary: Show what changes together across repositories.
group: History
examples:
  - adit coupling-across ../api ../web
  - adit coupling-across estate.yaml --group-by author-day --since 2025
  - adit coupling-across estate.yaml --by repository --format mermaid

include: [item-commits]
each: { workload: work-items, over: $repos }
arguments: [repos]

parameters:
  repos: { type: repositories, doc: "Folders, or YAML lists of them." }
  group_by:
  ticket:
  by:
  top:
  min_support: { default: 3, doc: Keep pairs that share at least this many tickets or days. }
  all_roles:
  since:
  until:
  window:
  history:
  allow_shallow:

nodes:
  rank:
    operation: coupling-join@1
    inputs: { items: each.items, people: each.people, receipts: each.receipt }
    with: { by: $by, min_support: $min_support, top: $top }

outputs:
  pairs: rank.pairs
  receipt: rank.receipt
  repositories: each.repositories
  tally: each.tally

finding:
  found:
    - "{receipt.pairs_found|pair|pairs} across {tally.answered|repository|repositories},"
    - { when: receipt.by_ticket, text: "derived from the tickets under which both sides changed." }
    - { unless: receipt.by_ticket, text: "derived from the days on which one person changed both sides." }
  empty:
    - when: [receipt.by_ticket, receipt.items_shared]
      text: >-
        No pair shares {parameters.min_support|ticket|tickets} (--min-support), and more than by chance, of the
        {receipt.items_shared} that lie in several repositories.
    - when: receipt.items_shared
      unless: receipt.by_ticket
      text: >-
        No pair shares {parameters.min_support|day|days} (--min-support), and more than by chance, of the
        {receipt.items_shared} on which one person changed several repositories.
    - when: receipt.by_ticket
      unless: receipt.items_shared
      text: "No ticket that counts lies in two of the {tally.answered|repository|repositories}. Try --group-by author-day."
    - unless: [receipt.by_ticket, receipt.items_shared]
      text: "No day that counts has one person's work in two of the {tally.answered|repository|repositories}."

views:
  tables:
    pairs:
      columns:
        - { label: Together, cell: "{support}" }
        - { label: Repository, cell: "{repository_a:words}" }
        - { label: Path, cell: [{ when: file_a, text: "{file_a}" }] }
        - { label: Changes with, cell: "{repository_b:words}" }
        - { label: Its path, cell: [{ when: file_b, text: "{file_b}" }] }
        - { label: How often, cell: "{a_to_b_permille:percent}", kind: minor }
        - { label: The other way, cell: "{b_to_a_permille:percent}", kind: minor }
        - { label: Such as, cell: "{example:words}", kind: minor }
        - { label: Commits, cell: "{commit_a:short} {commit_b:short}", kind: detail }
  graph:
    from: file_a
    to: file_b
    boxes: { from: repository_a, to: repository_b }
    dashed: derived
    label: "{support} (derived)"
  notes:
    - when: [pairs, receipt.by_ticket]
      kind: detail
      text: "Together counts tickets. Of {receipt.items_counted}, {receipt.items_shared} lie in several repositories."
    - when: pairs
      unless: receipt.by_ticket
      kind: detail
      text: >-
        Together counts days of one person, in UTC. Of {receipt.items_counted}, {receipt.items_shared} lie in several
        repositories. Recognised {receipt.people_shared|person|people} in more than one.
    - when: pairs
      unless: [receipt.chance_tested, receipt.rolled_up]
      text: "With fewer than 20 tickets or days, chance cannot be ruled out."
    - when: [pairs, receipt.rolled_up]
      unless: receipt.chance_tested
      text: "With shared work in fewer than 20 places, chance cannot be ruled out."
    - when: receipt.spanned
      text: "A span counts back from each repository's last commit. A date gives them all one period."
    - when: receipt.windows_truncated
      left_out: "the older commits of {receipt.windows_truncated|repository|repositories}"
      text: "Read only the newest commits of {receipt.windows_truncated|repository|repositories} (--window)."
    - when: [receipt.by_ticket, receipt.items_of_many_files]
      left_out: "{receipt.items_of_many_files|ticket|tickets} of over 50 files"
      text: "Set aside {receipt.items_of_many_files|ticket|tickets} with more than 50 files."
    - when: receipt.items_of_many_files
      unless: receipt.by_ticket
      left_out: "{receipt.items_of_many_files|day|days} of over 50 files"
      text: "Set aside {receipt.items_of_many_files|day|days} with more than 50 files."
    - when: [receipt.by_ticket, receipt.items_of_many_repositories]
      left_out: "{receipt.items_of_many_repositories|ticket|tickets} in over 10 repositories"
      text: "Set aside {receipt.items_of_many_repositories|ticket|tickets} in more than 10 repositories."
    - when: receipt.items_of_many_repositories
      unless: receipt.by_ticket
      left_out: "{receipt.items_of_many_repositories|day|days} in over 10 repositories"
      text: "Set aside {receipt.items_of_many_repositories|day|days} in more than 10 repositories."
    - when: receipt.items_copied
      left_out: "the copies of commits that repositories share"
      text: "Some repositories share commits, as forks do. Each counts only in the first that has it."
    - when: receipt.chance_pairs
      left_out: "{receipt.chance_pairs|chance pair|chance pairs}"
      text: "Left out {receipt.chance_pairs|pair|pairs} that chance explains."

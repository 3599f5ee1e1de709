# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: people
revision: 1
summary: Show which names and addresses are one person, and why.
group: History
examples:
  - adit people
  - adit people --select people
  - adit people --format mailmap > .mailmap

include: [identities]

nodes:
  humans:
    operation: filter@1
    inputs: { rows: people.identities }
    with: { where: [{ column: bot, is: equal, value: false }] }
  identities:
    operation: select@1
    inputs: { rows: humans.rows }
    with: { columns: [person, name, email, rule] }
  several:
    operation: filter@1
    inputs: { rows: people.people }
    with: { where: [{ column: identities, is: above, value: 1 }] }
  joined:
    operation: join@1
    inputs: { left: identities.rows, right: several.rows }
    with: { on: [person] }
  others:
    operation: filter@1
    inputs: { rows: joined.rows }
    with: { where: [{ column: rule, is: not_equal, value: main }] }
  plain:
    operation: select@1
    inputs: { rows: others.rows }
    with: { columns: [person, name, email, rule, commits] }
  joins:
    operation: order@1
    inputs: { rows: plain.rows }
    with: { by: [{ column: commits, descending: true }] }

outputs:
  identities: identities.rows
  joins: joins.rows
  people: people.people
  mailmap: people.mailmap
  receipt: people.receipt

views:
  show: joins
  lines:
    mailmap: { output: mailmap, column: line }
  headline:
    - when: joins
      text: >-
        {people.count|person|people} wrote this history.
        {receipt.joined_people|of them goes|of them go} by several names or addresses.
    - unless: joins
      text: "{people.count|person|people} wrote this history, and nobody goes by several names or addresses."
  tables:
    joins:
      most: 20
      columns:
        - { label: Person, cell: "{person}" }
        - { label: Joined by, cell: "{rule:words}" }
        - { label: Also goes by, cell: "{name} <{email}>" }
    people:
      columns:
        - { label: Commits, cell: "{commits}" }
        - { label: Identities, cell: "{identities}" }
        - { label: Days idle, cell: "{idle}" }
        - { label: Person, cell: "{person}" }
  notes:
    - when: joins
      kind: advice
      text: A .mailmap, or `people` in the config, wins over the other rules. --format mailmap prints these joins as one.
    - when: receipt.shared_addresses
      kind: detail
      text: "Joined nobody by {receipt.shared_addresses|address|addresses} that several people use."
    - when: receipt.bots
      left_out: "{receipt.bots|bot|bots}"
      text: "Left out {receipt.bots|bot|bots}."
    - kind: detail
      text: "Read the authors and co-authors of {receipt.commits|commit|commits}, merges apart."

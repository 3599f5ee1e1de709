summary: A pattern's first group is the ticket, in any letter case.
fixture:
  commits:
    - { message: bug x7, write: [a], label: first }
    - { message: Other, write: [a], label: second }
    - { message: BUG X7, write: [a], label: tip }
parameters: { group_by: ticket, ticket: 'bug (\w+)' }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  identities: []
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, "@first", 0, 0, "", ""], [1, "@second", 0, 1, "", ""], [2, "@tip", 0, 1, "", ""]]
expect:
  outputs:
    groups: [{ position: 0, group: X7 }, { position: 2, group: X7 }]

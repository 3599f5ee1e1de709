summary: A pattern's first group is the ticket, in any letter case.
fixture:
  commits:
    [{ message: bug x7, write: [a] }, { message: Other, write: [a] }, { message: BUG X7, write: [a], label: tip }]
parameters: { group_by: ticket, ticket: 'bug (\w+)' }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  commits:
    {
      columns: [position, commit, time, parents, author, subject],
      rows: [[0, a, 0, 0, "", ""], [1, b, 0, 1, "", ""], [2, c, 0, 1, "", ""]],
    }
expect:
  outputs:
    groups: [{ position: 0, group: X7 }, { position: 2, group: X7 }]

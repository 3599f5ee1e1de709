summary: Each commit has its author, subject and number of parents, and a merge is one change.
fixture:
  commits:
    - { write: [a], author: "Zoë <z@example.com>", message: "First line\n\nBody" }
    - { branch: side, write: [b], repeat: 2 }
    - { merge: [side], message: Merge it, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    commits:
      columns: [position, parents, author, subject, time]
      rows:
        - [0, 0, "Zoë <z@example.com>", First line, 1700003600]
        - [1, 2, "Fixture <fixture@example.com>", Merge it, 1700014400]

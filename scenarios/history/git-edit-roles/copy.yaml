summary: Of two commits with one patch on parallel branches, the one that is merged later is a copy, though it is a bot's.
fixture:
  commits:
    - { write: { a: "1\n" } }
    - { branch: side, write: [x] }
    - { branch: side, write: { a: "1\n2\n" }, message: Mend, date: "2030-01-01T00:00:00Z", label: merged }
    - { write: { a: "1\n2\n" }, message: Mend, date: "2030-01-01T00:00:00Z" }
    - { merge: [side], label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, c0, 0, 1, A <a>, Mend], [1, "@merged", 0, 1, A <a>, Mend]]
  changes: []
  labels: [{ position: 1, commit: "@merged", role: bot, why: its author is a bot }]
  settings: {}
expect:
  outputs:
    labels: [{ commit: "@merged", role: copy }]

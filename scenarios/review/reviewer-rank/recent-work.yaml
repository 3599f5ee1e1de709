summary: Of two people with one commit each to a file, the one whose commit is recent comes first.
fixture: { commits: [{ write: [a], label: old }, { write: [a], label: tip }] }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  touches: { columns: [position, path, status, file, today], rows: [[0, a, A, 0, a], [1, a, M, 0, a]] }
  labels: []
  names: [{ path: a, file: 0, live: true }]
  ids: { hex: "@old @tip" }
  landings: []
  new_touches: []
  new_labels: []
  new_names: []
  new_ids: { hex: "" }
  new_landings: []
  settings: {}
  identities:
    columns: [person, name, email, rule, proper_name, proper_email, bot, idle]
    rows: [[Ann, Ann, a@x, main, Ann, a@x, false, 0], [Bob, Bob, b@x, main, Bob, b@x, false, 0]]
  authors:
    columns: [commit, place, author, email, time, misdated, matched]
    rows: [["@old", 0, Ann, a@x, 0, false, false], ["@tip", 0, Bob, b@x, 8640000, false, false]]
  clock: { time: 8640000 }
  versions: [{ path: a, status: M, before: null, after: null, in_work_tree: false, is_earlier: false }]
  own: { contacts: [], user_unknown: false }
expect:
  outputs:
    reviewers: { columns: [author, age], rows: [[Bob, 0], [Ann, 100]] }

summary: A day is the first author's, and a commit to a file that is gone is in no item.
fixture: { commits: [{ write: [a], label: tip }] }
parameters: { group_by: author-day }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  commits: &commits
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, first, 0, 0, "", ""], [1, second, 0, 1, "", ""]]
  changes: *commits
  members: { columns: [member, position, landed], rows: [[0, 0, 0], [1, 1, 1]] }
  touches: { columns: [position, path, status, file, today], rows: [[0, a, A, 0, a], [1, b, D, 1, null]] }
  labels: []
  basis: { available_transitions: 2, extracted_transitions: 2, window_truncated: false }
  clock: { time: 0 }
  authors:
    columns: [commit, place, author, email, time, misdated, matched]
    rows:
      - [first, 0, Ann Lee, ann@work.example, 86400, false, false]
      - [first, 1, Bo Chen, bo@work.example, 86400, false, false]
      - [second, 0, Bo Chen, bo@work.example, 0, false, false]
  identities:
    columns: [person, name, email, rule, proper_name, proper_email, bot, idle]
    rows:
      - [Ann Lee, Ann Lee, ann@work.example, main, Ann Lee, ann@work.example, false, 0]
      - [Bo Chen, Bo Chen, bo@work.example, main, Bo Chen, bo@work.example, false, 0]
  roles: [{ path: a, role: source, why: "", included: true }]
  settings: {}
expect:
  outputs:
    items: [{ item: 1970-01-02, person: Ann Lee, path: a, source: true, files: 1, commit: first }]
    receipt: { commits_counted: 1, commits_without_files: 1 }
  claims: [{ every: people.person, equals: Ann Lee }, { none: people.key, contains: "@" }]

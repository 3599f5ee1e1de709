summary: A bot's commit does not count, a bulk commit counts only for what it adds, and one person's two names are one.
inputs:
  touches:
    columns: [position, path, status, file, today]
    rows:
      [[0, old, A, 0, a], [1, a, R, 0, a], [2, a, M, 0, a], [3, a, M, 0, a], [4, a, M, 0, a], [4, hidden, A, 1, hidden]]
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows:
      - [0, c0, 0, 0, A <a>, Import]
      - [1, c1, 1, 1, Z <z>, Rename]
      - [2, c2, 2, 1, Zed <z>, Edit]
      - [3, c3, 3, 1, A <a>, Bump]
      - [4, c4, 4, 1, A <a>, Format]
  labels:
    { columns: [position, commit, role, why], rows: [[4, c4, bulk, size], [3, c3, bot, name], [0, c0, bulk, size]] }
  identities:
    columns: [person, name, email, rule, proper_name, proper_email, bot, idle]
    rows: [[A, A, a, main, A, a, false, 0], [Z, Z, z, main, Z, z, false, 0], [Z, Zed, z, address, Zed, z, false, 0]]
  roles: { columns: [path, role, why, included], rows: [[a, source, default, true], [hidden, source, default, false]] }
  corpus: { commit: c4, object_format: sha1, max_file_bytes: 1024 }
  files: []
expect:
  outputs:
    measures:
      columns: [path, value, top_author, last_commit, no_data]
      rows: [[a, 3, Z, c2, null], [hidden, null, null, null, the config leaves it out]]

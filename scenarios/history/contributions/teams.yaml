summary: A team is found by name or by email, in any letter case, and someone in none keeps their name.
parameters: { teams: true }
inputs:
  touches: { columns: [position, path, status, file, today], rows: [[0, a, A, 0, a], [1, a, M, 0, a], [2, a, M, 0, a]] }
  lines: { columns: [position, path, added, deleted], rows: [[0, a, 1, 0], [1, a, 2, 0], [2, a, 3, 0]] }
  commits:
    {
      columns: [position, commit, time, parents, author, subject],
      rows: [[0, c0, 0, 0, "", ""], [1, c1, 0, 1, "", ""], [2, c2, 0, 1, "", ""]],
    }
  authors:
    columns: [commit, place, author, email, time, misdated, matched]
    rows:
      - [c0, 0, Ann, a@one.example, 0, false, false]
      - [c1, 0, Bob, B@Two.example, 86400, false, false]
      - [c2, 0, Cy, c@one.example, 999999, false, false]
  identities:
    columns: [person, name, email, rule, proper_name, proper_email, bot, idle]
    rows:
      - [Ann, Ann, a@one.example, main, Ann, a@one.example, false, 2]
      - [Bob, Bob, B@Two.example, main, Bob, B@Two.example, false, 1]
      - [Cy, Cy, c@one.example, main, Cy, c@one.example, false, 0]
  clock: { time: 172800 }
  renames: []
  labels: []
  roles: [{ path: a, role: source, why: "", included: true }]
  settings: { teams: { core: [ann, "*@two.example"] } }
expect:
  outputs:
    changes:
      {
        columns: [position, path, author, added, age],
        rows: [[0, a, core, 1, 2], [1, a, core, 2, 1], [2, a, Cy, 3, 0]],
      }
    activity: [{ author: Cy, idle: 0 }, { author: core, idle: 1 }]

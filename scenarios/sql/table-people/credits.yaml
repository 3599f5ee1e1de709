summary: A person has one row whatever their addresses, with commits and co-authored ones counted apart.
inputs:
  identities:
    columns: [person, name, email, rule, proper_name, proper_email, bot, idle]
    rows:
      - [Ann, Ann, a@old, name, Ann, a@old, false, 2]
      - [Ann, Ann, a@x, main, Ann, a@x, false, 9]
      - [ci, ci, c@x, main, ci, c@x, true, 2]
  authors:
    columns: [commit, place, author, email, time, misdated, matched]
    rows:
      [[c0, 0, Ann, a@x, 10, false, false], [c1, 0, ci, c@x, 20, false, false], [c1, 1, Ann, a@old, 20, false, false]]
expect:
  outputs:
    rows:
      columns: [person, email, bot, commits, coauthored, first_time, last_time, idle]
      rows: [[Ann, a@x, false, 1, 1, 10, 20, 2], [ci, c@x, true, 1, 0, 20, 20, 2]]

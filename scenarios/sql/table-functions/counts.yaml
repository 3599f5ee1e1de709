summary: Co-authors count among a function's authors, and a generated file's functions stay.
inputs:
  functions:
    columns: [function, path, name, scope, line, end_line, start_byte, end_byte, complexity, nesting, parser]
    rows: [[0, gen.js, f, null, 1, 3, 0, 30, 2, 1, p]]
  touches: { columns: [position, function, is_new], rows: [[0, 0, true], [1, 0, false]] }
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, c0, 0, 0, A, Add], [1, c1, 0, 1, A, Change]]
  authors:
    columns: [commit, place, author, email, time, misdated, matched]
    rows: [[c0, 0, Ann, a@x, 0, false, false], [c1, 0, Ann, a@x, 0, false, false], [c1, 1, Bo, b@x, 0, false, false]]
  roles: [{ path: gen.js, role: generated, why: its mark, included: true }]
expect:
  outputs:
    rows: [{ name: f, complexity: 2, revisions: 2, authors: 2, role: generated }]

summary: A bulk commit counts for the function that it adds, and not for one that it edits. Co-authors count.
inputs:
  functions:
    columns: [function, path, name, scope, line, end_line, start_byte, end_byte, complexity, nesting, parser]
    rows: [[0, a.js, old, null, 1, 2, 0, 9, 3, 0, p], [1, a.js, new, null, 3, 4, 9, 19, 2, 0, p]]
  touches: { columns: [position, function, is_new], rows: [[0, 0, true], [1, 0, false], [1, 1, true]] }
  commits:
    columns: [position, commit, time, parents, author, subject]
    rows: [[0, c0, 0, 0, "", ""], [1, c1, 0, 1, "", ""]]
  authors:
    columns: [commit, place, author, email, time, misdated, matched]
    rows: [[c0, 0, Ann, a, 0, false, false], [c0, 1, Bo, b, 0, false, false], [c1, 0, Cy, c, 86400, false, false]]
  clock: { time: 259200 }
  labels: [{ position: 1, commit: c1, role: bulk, why: "" }]
  roles: [{ path: a.js, role: source, why: "", included: true }]
expect:
  outputs:
    functions:
      { columns: [rank, name, revisions, authors, age, score], rows: [[1, old, 1, 2, 3, 3], [2, new, 1, 1, 2, 2]] }

summary: >-
  Ann's files, hottest first, asked for by an old address. Old knows hot.js best but is quiet, and the bot is nobody. Only
  Cy has worked in lib, and nobody near alone.js.
fixture:
  commits:
    - { author: "Old <old@example.com>", date: "2020-01-01", write: [hot.js], repeat: 2 }
    - { author: "Ann Lee <ann@old.example.com>", date: "2023-01-01", write: [hot.js, lib/a.js], repeat: 2 }
    - { author: "Ann Lee <ann@example.com>", date: "2023-01-05", write: [hot.js, alone.js] }
    - { author: "Bob <bob@example.com>", date: "2023-01-08", write: [hot.js] }
    - { author: "tidy[bot] <bot@example.com>", write: [alone.js] }
    - { author: "Cy <cy@example.com>", date: "2023-01-11", write: [lib/b.js] }
parameters: { without: ANN@old.example.com }
expect:
  outputs:
    orphans:
      columns: [path, successor, inferred, successor_revisions, successor_age]
      rows: [[hot.js, Bob, false, 1, 3], [lib/a.js, Cy, true, 1, 0], [alone.js, null, false, null, null]]
    files:
      columns: [path, main_author, main_author_age, idle]
      rows: [[hot.js, Ann Lee, 6, 6], [lib/a.js, Ann Lee, 10, 6], [alone.js, Ann Lee, 6, 6], [lib/b.js, Cy, 0, 0]]

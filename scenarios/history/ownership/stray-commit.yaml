summary: One commit of Bo's under Ann's address neither fuses them nor keeps him active.
fixture:
  commits:
    - { author: "Bo <bo@example.com>", date: "2020-01-01", write: [b], repeat: 2 }
    - { author: "Bo <ann@example.com>", write: [b] }
    - { author: "Ann <ann@example.com>", date: "2024-01-01", write: [a], repeat: 2 }
expect:
  outputs:
    files: { columns: [path, authors, main_author, quiet], rows: [[b, 1, Bo, true], [a, 1, Ann, false]] }

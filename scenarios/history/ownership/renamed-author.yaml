summary: An author who goes on under another name, with the same email, has not gone quiet.
fixture:
  commits:
    - { author: "Ann <ann@example.com>", date: "2020-01-01", write: [a] }
    - { author: "Bob <bob@example.com>", write: [b] }
    - { author: "Annie <ann@example.com>", date: "2022-01-01", write: [c] }
expect:
  outputs:
    files: { columns: [path, main_author, quiet], rows: [[a, Ann, false], [b, Bob, true], [c, Ann, false]] }

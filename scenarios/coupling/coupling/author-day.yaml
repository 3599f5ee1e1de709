summary: One author's commits of one day are one change. Another author's, or another day's, are not part of it.
fixture:
  commits:
    - { author: "Ann <a@example.com>", date: "2020-01-01", write: [a] }
    - { author: "Bob <b@example.com>", write: [c] }
    - { author: "Ann <a@example.com>", write: [b], repeat: 2 }
    - { author: "Ann <a@example.com>", date: "2020-01-02", write: [c] }
parameters: { group_by: author-day, min_support: 1 }
expect:
  outputs:
    pairs: [{ file_a: a, file_b: b, support: 1, changes_b: 1 }]

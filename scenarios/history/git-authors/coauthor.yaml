summary: A co-author has the second place, under the name of their person, and a prefix is no fix.
fixture:
  commits:
    - author: "Ann <ann@example.com>"
      date: "1970-01-02"
      message: "Prefix\n\nco-authored-by:  bchen  <bo@example.com>"
      write: [a]
      label: tip
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  identities:
    columns: [person, name, email, rule, proper_name, proper_email, bot, idle]
    rows: [[Bo, bchen, bo@example.com, address, bchen, bo@example.com, false, 0]]
  settings: {}
expect:
  outputs:
    authors:
      - { commit: "@tip", place: 0, author: Ann, time: 86400, matched: false }
      - { commit: "@tip", place: 1, author: Bo, time: 86400, matched: false }
    clock: { time: 86400 }

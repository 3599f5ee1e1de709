summary: The commits of either file, newest first, with the move and the bulk commit set aside.
fixture: service
parameters: { a: api.js, b: schema.js }
expect:
  outputs:
    commits:
      columns: [commit, touched]
      rows: [["@four", both], ["@alone", a], ["@three", both], ["@two", both], ["@one", both]]
    set_aside: [{ commit: "@bulk", role: bulk }, { commit: "@moved", role: move }]
  claims:
    - { some: commits.subject, equals: Tidy the API }

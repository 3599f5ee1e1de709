summary: An address or a full name is one person. A first name, a team's address and a bot are not.
fixture:
  repository: false
  repositories:
    api:
      commits:
        - { date: 2020-01-01, author: "Ann Lee <ann@work.example>", write: [name] }
        - { date: 2020-01-02, author: "bob@work.example <bob@work.example>", write: [address] }
        - { date: 2020-01-03, author: "Alex <alex@one.example>", write: [first] }
        - { date: 2020-01-04, author: "Cy Ray <team@work.example>", write: [team] }
        - { date: 2020-01-05, author: "renovate[bot] <bot@renovateapp.com>", write: [bot] }
        - { date: 2020-01-06, author: "Ann Lee <ann@work.example>", write: [other-day] }
    web:
      commits:
        - { date: 2020-01-01, author: "ann lee <ann@home.example>", write: [w] }
        - { date: 2020-01-02, author: "Bob <Bob@work.example>", write: [w] }
        - { date: 2020-01-03, author: "Alex <alex@two.example>", write: [w] }
        - { date: 2020-01-04, author: "Di Fox <team@work.example>", write: [w] }
        - { date: 2020-01-05, author: "renovate[bot] <bot@renovateapp.com>", write: [w] }
        - { date: 2020-01-07, author: "ann lee <ann@home.example>", write: [w] }
parameters: { repos: [api, web], group_by: author-day, min_support: 1, all_roles: true }
expect:
  outputs:
    pairs: { columns: [file_a, file_b, support, changes_b], rows: [[address, w, 1, 5], [name, w, 1, 5]] }
    receipt: { people_shared: 2, items_counted: 8, routine_commits: 2 }
  claims:
    - { some: pairs.example, equals: 2020-01-01 Ann Lee }
    - { none: pairs.example, contains: "@" }

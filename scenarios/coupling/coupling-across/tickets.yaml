summary: Tickets join two repositories, a bare number and a standard do not, and a commit of two tickets counts once.
fixture:
  repository: false
  repositories:
    api:
      commits:
        - { message: AB-1 start, write: [a, Makefile] }
        - { message: "AB-2, AB-3", write: [a] }
        - { message: AB-4 alone, write: [a] }
        - { message: "Fix #12 for UTF-8", write: [x] }
        - { message: "Fix #13 for SHA-256", write: [x] }
    web:
      commits:
        - { message: AB-1 end, write: [w, Makefile] }
        - { message: AB-2, write: [w] }
        - { message: AB-3, write: [w] }
        - { message: "Fix #12 for UTF-8", write: [y] }
        - { message: "Fix #13 for SHA-256", write: [y] }
parameters: { repos: [web, api], min_support: 2 }
expect:
  outputs:
    pairs:
      columns:
        [repository_a, file_a, repository_b, file_b, support, changes_a, changes_b, a_to_b_permille, derived, example]
      rows: [[api, a, web, w, 2, 3, 3, 667, true, AB-3]]
    receipt: { items_counted: 4, items_shared: 3, commits_without_ticket: 4, tooling_files: 2, chance_tested: false }

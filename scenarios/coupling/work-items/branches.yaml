summary: A commit with no ticket has its merge's, files go by today's names, and a list of tickets is set aside.
fixture:
  commits:
    - { message: AB-1 start, write: [old, gone], label: start }
    - { branch: side, message: Work, write: [b] }
    - { branch: side, message: AB-3 by the way, write: [c], label: own }
    - { message: Tidy, rename: { old: new }, delete: [gone] }
    - { merge: [side], message: "Merge branch 'feature/AB-2-login'", label: merge }
    - { message: "AB-1 AB-2 AB-3 AB-4 AB-5 AB-6", write: [d] }
expect:
  outputs:
    items:
      columns: [item, path, files, commit]
      rows: [[AB-1, new, 1, "@start"], [AB-2, b, 1, "@merge"], [AB-3, c, 1, "@own"]]
    receipt: { commits_counted: 3, commits_of_many_tickets: 1 }

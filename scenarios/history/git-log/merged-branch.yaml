summary: A merged branch's commits are listed, and the merge only in how they descend. The basis counts the main line.
fixture:
  commits:
    - { write: [a], label: root }
    - { branch: side, write: [b], label: aside }
    - { write: [a], label: second }
    - { merge: [side], message: Merge it, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    merges: [{ step: 3, commit: "@tip", subject: Merge it }]
    prelude: []
    basis: { extracted_transitions: 3, window_truncated: false }
  claims:
    - { value: commits.count, equals: 3 }
    - { some: commits.commit, equals: "@aside" }
    - { none: commits.commit, equals: "@tip" }
    - { value: ancestry.count, equals: 5 }

summary: Commits that left only for being part of a merged branch's one change are counted as such.
fixture:
  commits:
    - { write: [a] }
    - { branch: topic, write: [a, b] }
    - { branch: topic, write: [a, b], label: tip }
    - { merge: [topic] }
parameters: { old: tip, new: HEAD, window: all }
expect:
  outputs:
    receipt: { commits_left: 2, commits_elsewhere: 2, reversed: false }

summary: Each of four added tests went into the list, so a fifth asks for it.
fixture:
  commits:
    - { write: [t/one.sh, t/list] }
    - { write: [t/two.sh, t/list] }
    - { write: [t/three.sh, t/list] }
    - { write: [t/four.sh, t/list], label: last }
  work_tree: { staged: { t/five.sh: new } }
expect:
  outputs:
    warnings: [{ path: t/list, reason: changed in 4 of the last 4 changes that added t/*.sh, example_commit: "@last" }]

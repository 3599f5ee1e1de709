summary: Copies of different commits count together, and other reasons apart.
inputs:
  labels:
    columns: [position, commit, role, why]
    rows:
      - [3, c3, copy, it repeats 0a1b from a parallel branch]
      - [2, c2, copy, it repeats 2c3d from a parallel branch]
      - [1, c1, copy, the config says so]
expect:
  outputs:
    counts:
      - { role: copy, why: it repeats a commit from a parallel branch, commits: 2 }
      - { role: copy, why: the config says so, commits: 1 }

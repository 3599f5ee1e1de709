summary: Commits that left only for lying on a merged branch are counted as such.
fixture: git-flow
parameters: { old: release, new: HEAD, window: all }
expect:
  outputs:
    receipt: { commits_left: 4, commits_elsewhere: 4, reversed: false }

summary: The commits of a long-lived branch stay in the window when it is merged.
fixture: git-flow
parameters: { old: release, new: HEAD, window: all }
expect:
  outputs:
    receipt: { commits_left: 0, commits_elsewhere: 0 }

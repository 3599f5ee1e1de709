# Says what a count of changes is of. It needs the output `grouping`, as `main-line` gives it.
notes:
  - when: grouping.branches_joined
    kind: advice
    text: >-
      A change is a commit, or a whole merged branch. --history commits counts every commit, as `adit hotspots` does.
  - when: grouping.branches_opened
    kind: detail
    text: "Looked inside {grouping.branches_opened|merge|merges} of a long-lived or large branch, for the changes in it."

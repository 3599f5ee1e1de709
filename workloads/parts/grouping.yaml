# Says what a count of changes is of. The node `history` grouped the commits.
outputs:
  grouping: history.grouping

notes:
  - when: grouping.branches_joined
    text: >-
      Counted {grouping.branches_joined|merged branch|merged branches} of several commits as one change each.
      --history commits counts every commit, as `adit hotspots` does.
  - when: grouping.branches_opened
    text: "Looked inside {grouping.branches_opened|merge|merges} of a long-lived or large branch, and counted what each brought."

# As `basis`, for a node `history` that reads the main line with all that was merged into it.
outputs:
  basis: history.basis
  grouping: history.grouping

notes:
  - when: basis.window_truncated
    unless: grouping.merged_commits
    left_out: "all but the newest {basis.extracted_transitions|commit|commits}"
    text: "Read the newest {basis.extracted_transitions} of {basis.available_transitions} commits, up to {basis.basis_revision:short}."
  - when: [basis.window_truncated, grouping.merged_commits]
    left_out: "all but the newest {basis.extracted_transitions|commit|commits}"
    text: >-
      Read the newest {basis.extracted_transitions} of the main line's {basis.available_transitions} commits, and
      {grouping.merged_commits} that they merged, up to {basis.basis_revision:short}.
  - unless: [basis.window_truncated, grouping.merged_commits]
    kind: detail
    text: "Read {basis.extracted_transitions|commit|commits}, up to {basis.basis_revision:short}."
  - when: grouping.merged_commits
    unless: basis.window_truncated
    kind: detail
    text: >-
      Read {basis.extracted_transitions|commit|commits} of the main line, and {grouping.merged_commits} that they
      merged, up to {basis.basis_revision:short}.

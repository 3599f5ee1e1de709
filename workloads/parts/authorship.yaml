# The contributions that make someone an author of a file: all but those of white space or mode.
include: [contributions]

nodes:
  spacing:
    operation: git-white-space@1
    inputs:
      source: resolve.source
      blobs: blobs.blobs
      commits: history.commits
      touches: lineage.touches
      lines: history.lines
      mode_changes: history.mode_changes
      labels: labels.labels
      roles: roles.roles
    with: { paths: $paths, all_roles: $all_roles }
  work:
    operation: contributions@1
    inputs: { touches: spacing.touches, lines: spacing.lines }

outputs:
  white_space: spacing.receipt

notes:
  - when: white_space.changes
    left_out: "{white_space.changes|change|changes} of white space"
    text: "Set aside {white_space.changes|change|changes} of white space or mode alone (--all-roles)."
  - when: white_space.lines
    left_out: "{white_space.lines|line|lines} of white space"
    text: "Left out {white_space.lines|line|lines} added or deleted for white space alone (--all-roles)."

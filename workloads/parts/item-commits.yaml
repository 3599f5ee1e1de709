# Says which commits and files are in no ticket or day. The output `receipt` counts them.
notes:
  - when: receipt.commits_without_ticket
    left_out: "{receipt.commits_without_ticket|commit|commits} with no ticket such as ABC-12"
    text: >-
      Left out {receipt.commits_without_ticket|commit|commits} with no ticket such as ABC-12 (--ticket). A bare #12 is its
      repository's own.
  - when: receipt.routine_commits
    left_out: "{receipt.routine_commits|routine commit|routine commits}"
    text: "Set aside {receipt.routine_commits|commit|commits} for their role, such as bulk or bot; `adit roles` says why."
  - when: receipt.commits_of_many_tickets
    left_out: "{receipt.commits_of_many_tickets|commit|commits} of over 5 tickets"
    text: "Set aside {receipt.commits_of_many_tickets|commit|commits} with more than 5 tickets."
  - when: receipt.commits_outside_period
    left_out: "{receipt.commits_outside_period|commit|commits} outside the period"
    text: "Left out {receipt.commits_outside_period|commit|commits} by --since or --until."
  - when: receipt.tooling_files
    left_out: "{receipt.tooling_files|tooling file|tooling files}"
    text: "Set aside {receipt.tooling_files|file|files} as generated, a manifest or other tooling (--all-roles)."
  - when: receipt.excluded_files
    left_out: "{receipt.excluded_files|file|files} by config"
    text: "The config leaves out {receipt.excluded_files|file|files}."
  - when: receipt.commits_without_files
    left_out: "{receipt.commits_without_files|commit|commits} to only deleted or set-aside files"
    text: "Left out {receipt.commits_without_files|commit|commits} to files that are all gone or set aside."

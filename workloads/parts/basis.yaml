# Says which commits the node `history` read.
outputs:
  basis: history.basis

notes:
  - when: basis.window_truncated
    left_out: "all but the newest {basis.extracted_transitions|commit|commits}"
    text: "Read the newest {basis.extracted_transitions} of {basis.available_transitions} commits, up to {basis.basis_revision:short}."
  - unless: basis.window_truncated
    kind: detail
    text: "Read {basis.extracted_transitions|commit|commits}, up to {basis.basis_revision:short}."

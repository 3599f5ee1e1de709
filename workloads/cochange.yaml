# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: cochange
revision: 1
summary: Count the pairs of files in the same commits, by exact rule.
group: History
examples:
  - adit cochange
  - adit cochange --window all --cap 20
  - adit cochange --repo ../other --format json
  - adit cochange --format workspace-json

parameters:
  window:
  min_support:
  cap:
  allow_shallow:

nodes:
  resolve:
    operation: git-resolve@1
    with: { allow_shallow: $allow_shallow }
  extract:
    operation: git-first-parent-extract@1
    inputs: { source: resolve.source }
    with: { window: $window }
  score:
    operation: cochange-score@1
    inputs: { events: extract.events, changes: extract.changes, basis: extract.basis }
    with: { min_support: $min_support }
  select:
    operation: cochange-select@1
    inputs: { scores: score.scores, scoring: score.scoring }
    with: { min_support: $min_support, cap: $cap }

outputs:
  pairs: select.pairs
  receipt: select.receipt
  basis: score.basis
  path_identity: extract.path_identity
  excluded: score.excluded

finding:
  found:
    - "{receipt.pairs_before_cap|pair|pairs} of files changed together at least {receipt.min_support|time|times}"
    - "in {basis.extracted_transitions|commit|commits}."
  empty:
    - "No two files changed together at least {receipt.min_support|time|times} (--min-support {receipt.min_support})"
    - "in {basis.extracted_transitions|commit|commits}."
    - when: excluded
      text: "The 50-file rule left out {excluded.count|commit|commits}."

views:
  hand_offs: { workspace-json: pairs }
  tables:
    pairs:
      columns:
        - { label: Together, cell: "{support}" }
        - { label: Either one, cell: "{occurrences}", kind: minor }
        - { label: File, cell: "{file_a}" }
        - { label: Changes with, cell: "{file_b}" }
  notes:
    - when: pairs
      kind: detail
      text: "Together counts the commits that changed both files; Either one, one or both."
    - when: basis.window_truncated
      left_out: "all but the newest {basis.extracted_transitions|commit|commits}"
      text: >-
        Read the newest {basis.extracted_transitions} of {basis.available_transitions} first-parent commits, up to
        {basis.basis_revision:short}; --window all reads the rest.
    - unless: basis.window_truncated
      kind: detail
      text: "Read every first-parent commit available, up to {basis.basis_revision:short}."
    - when: excluded
      left_out: "{excluded.count|commit|commits} of over 50 files"
      text: "Set aside {excluded.count|commit|commits} of more than 50 files; --select excluded lists which."

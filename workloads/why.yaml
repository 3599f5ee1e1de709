# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: why
revision: 1
summary: List the commits for and against a pair of files.
examples:
  - adit why src/config.ts src/config.spec.ts

parameters:
  a:
  b:
  window:
  history:
  allow_shallow:
arguments: [a, b]

nodes:
  resolve:
    operation: git-resolve@1
    with: { allow_shallow: $allow_shallow }
  config:
    operation: config-read@1
  blobs:
    operation: git-blobs@1
    inputs: { source: resolve.source }
  history:
    operation: git-history@1
    inputs: { source: resolve.source }
    with: { window: $window, history: $history }
  renames:
    operation: git-renames@1
    inputs: { source: resolve.source, blobs: blobs.blobs, commits: history.commits, changes: history.changes }
    with: { history: $history }
  files:
    operation: git-files@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
  lineage:
    operation: file-lineage@1
    inputs: { changes: history.changes, renames: renames.renames, files: files.files }
  labels:
    operation: commit-roles@1
    inputs:
      commits: history.commits
      touches: lineage.touches
      renames: renames.renames
      ignored_revs: files.ignored_revs
      settings: config.settings
  roles:
    operation: path-roles@1
    inputs: { files: files.files, settings: config.settings }
  absent:
    operation: paths-absent@1
    with: { paths: [$a, $b] }
  evidence:
    operation: pair-evidence@1
    inputs:
      touches: lineage.touches
      labels: labels.labels
      roles: roles.roles
      commits: history.commits
      absent: absent.absent
    with: { a: $a, b: $b }

outputs:
  commits: evidence.commits
  set_aside: evidence.set_aside
  receipt: evidence.receipt
  basis: history.basis

finding:
  when: receipt.both
  found:
    - "{receipt.both|commit|commits} changed both: of {receipt.changes_a} that changed {receipt.a} (a),"
    - "and {receipt.changes_b} that changed {receipt.b} (b)."
  empty:
    - "No counted commit changed both: {receipt.changes_a} changed {receipt.a} (a), and {receipt.changes_b} {receipt.b} (b)."
    - when: set_aside
      text: "Set aside as bulk, move, sync or ignored: {set_aside.count|commit|commits}."

views:
  headline:
    - when: receipt.automated
      text: "Bots or releases made {receipt.automated} of them, which `adit coupling` does not count."
  tables:
    commits:
      columns:
        - { label: Commit, cell: "{commit:short}" }
        - { label: Date, cell: "{date}" }
        - { label: Touched, cell: "{touched}" }
        - { label: Subject, cell: [{ when: why, text: "({role})" }, "{subject}"] }
    set_aside:
      title: Set aside
      columns:
        - { label: Commit, cell: "{commit:short}" }
        - { label: Touched, cell: "{touched}" }
        - { label: Because, cell: "{why:words}" }
        - { label: Subject, cell: "{subject}" }
  notes:
    - Only changes to files that still exist are counted.
    - when: basis.window_truncated
      text: "Read the newest {basis.extracted_transitions} of {basis.available_transitions} commits, up to {basis.basis_revision:short}."
    - unless: basis.window_truncated
      text: "Read {basis.extracted_transitions|commit|commits}, up to {basis.basis_revision:short}."

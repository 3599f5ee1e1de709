# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: why
revision: 1
summary: List the commits for and against a pair of files.
group: History
examples:
  - adit why src/config.ts src/config.spec.ts

include: [history, grouping, main-line]

parameters:
  a:
  b:
arguments: [a, b]

nodes:
  # The roles of files decide nothing here, so no file is read for them.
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

finding:
  when: receipt.both
  found:
    - "{receipt.both|change|changes} touched both: of {receipt.changes_a} that touched {receipt.a} (a),"
    - "and {receipt.changes_b} that touched {receipt.b} (b)."
  empty:
    - "No counted change touched both: {receipt.changes_a} touched {receipt.a} (a), and {receipt.changes_b} {receipt.b} (b)."
    - when: set_aside
      text: "Set aside for their role: {set_aside.count|commit|commits}."

views:
  headline:
    - when: receipt.automated
      text: "Bots or releases made {receipt.automated} of them, which `adit coupling` does not count."
  tables:
    commits:
      most: 30
      first: { column: touched, is: both }
      columns:
        - { label: Commit, cell: "{commit:short}" }
        - { label: Date, cell: "{date:date}" }
        - { label: Touched, cell: "{touched}" }
        - { label: Subject, cell: [{ when: why, text: "({role})" }, "{subject}"] }
    set_aside:
      title: Set aside
      kind: detail
      most: 10
      columns:
        - { label: Commit, cell: "{commit:short}" }
        - { label: Touched, cell: "{touched}" }
        - { label: Because, cell: "{why:words}" }
        - { label: Subject, cell: "{subject}" }
  notes:
    - when: set_aside
      left_out: "{set_aside.count|routine commit|routine commits}"
      text: "Set aside {set_aside.count|commit|commits} for their role, such as bulk."
    - kind: detail
      text: Each file is followed through its renames, so it may have had another name in these commits.
    - kind: detail
      text: Only changes to files that still exist are counted.

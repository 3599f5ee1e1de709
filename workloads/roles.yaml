# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: roles
revision: 1
summary: Show the role of each file and commit, and why it has it.
group: History
examples:
  - adit roles
  - adit roles --select files
  - adit roles --select commits

include: [history, main-line]

arguments: [paths]

parameters:
  paths:

nodes:
  asked:
    operation: paths-within@1
    inputs: { rows: roles.roles }
    with: { paths: $paths }
  count:
    operation: group-aggregate@1
    inputs: { rows: asked.rows }
    with: { by: [role, why], aggregates: [{ name: files, op: count }] }
  count_commits:
    operation: commit-role-counts@1
    inputs: { labels: labels.labels }
  described:
    operation: join@1
    inputs: { left: labels.labels, right: history.commits }
    with: { on: [position, commit] }

outputs:
  summary: count.rows
  commit_summary: count_commits.counts
  files: asked.rows
  commits: described.rows

views:
  headline:
    - "The roles of {files.count|file|files}, and of {commits.count|commit|commits} out of the ordinary."
  tables:
    summary:
      columns:
        - { label: Role, cell: "{role:words}" }
        - { label: Files, cell: "{files}" }
        - { label: Because, cell: "{why:words}" }
    commits:
      columns:
        - { label: Commit, cell: "{commit:short}" }
        - { label: Role, cell: "{role:words}" }
        - { label: Because, cell: "{why:words}" }
        - { label: Subject, cell: "{subject}" }
    commit_summary:
      title: Commits
      columns:
        - { label: Role, cell: "{role:words}" }
        - { label: Commits, cell: "{commits}" }
        - { label: Because, cell: "{why:words}" }
  notes:
    - kind: advice
      text: "--select files and --select commits list them. `.adit/config.yaml` can override any role."

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: attention
revision: 1
summary: Show the workloads and areas that need attention.
group: Next steps
examples:
  - adit attention

nodes:
  portfolio:
    operation: portfolio-snapshot@1
  derive:
    operation: attention-derive@1
    inputs:
      subjects: portfolio.subjects
      claims: portfolio.claims
      scenarios: portfolio.scenarios
      runs: portfolio.runs
      capabilities: portfolio.capabilities
      policy: portfolio.policy

outputs:
  attention: derive.attention
  receipt: derive.receipt
  subjects: portfolio.subjects
  scenarios: portfolio.scenarios
  runs: portfolio.runs
  unrun: portfolio.unrun

views:
  headline:
    - when: attention
      text: "{receipt.ready|thing is|things are} ready for attention; {receipt.blocked} blocked, {receipt.excluded} excluded."
    - unless: attention
      text: Nothing needs attention among the workloads, runs and areas that adit looked at.
  tables:
    attention:
      columns:
        - { label: Action, cell: "{action:words}" }
        - { label: Subject, cell: "{subject}" }
        - { label: Reason, cell: "{reason:words}", kind: prose }
  notes:
    - when: unrun
      unless: runs
      text: No workload that finds work has been run here. `adit frontier --refresh` runs them.
    - kind: detail
      text: >-
        Looked at {receipt.subjects} workloads and operations, {receipt.runs|run|runs} and
        {receipt.surfaces|area|areas}.

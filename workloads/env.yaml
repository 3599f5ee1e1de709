# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: env
revision: 1
summary: List the tools found here, and what each enables.
group: adit itself
examples:
  - adit env
  - adit env --format json

nodes:
  discover:
    operation: tools-discover@1

outputs:
  tools: discover.tools

views:
  headline:
    - "adit looked for {tools.count|tool|tools}. One that is missing stops only what it enables."
  tables:
    tools:
      columns:
        - { label: Tool, cell: "{name:words}" }
        - { label: Found, cell: [{ when: available, text: "yes" }, { unless: available, text: "no" }] }
        - { label: Enables, cell: "{enables:words}" }
        - { label: Version, cell: [{ when: available, text: "{version:words}" }], kind: prose }
        - { label: Digest, cell: [{ when: digest, text: "{digest:short}" }], kind: detail }
  notes:
    - { each: tools, when: problem, text: "{name:words}: {problem:words}" }

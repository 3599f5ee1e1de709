summary: One glob is a list of one, and a section that is absent is empty.
fixture:
  work_tree:
    unstaged: { .adit/config.yaml: "exclude: docs/**\nroles: { generated: api/*.ts }\nquiet: [[a, b]]\n" }
expect:
  outputs:
    settings: { include: [], exclude: ["docs/**"], quiet: [[a, b]] }
  claims:
    - { value: settings.roles, equals: { generated: ["api/*.ts"] } }

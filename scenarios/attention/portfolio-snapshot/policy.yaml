summary: A policy may be a plain list, and one area need not be in a list.
fixture:
  repository: false
  work_tree: { unstaged: { .adit/config.yaml: "surfaces: api\npolicy:\n  exclude: [check]\n" } }
expect:
  outputs:
    policy: { surfaces: [api] }
    runs: []
  claims:
    - { value: policy.exclude, equals: { check: "" } }
    - { every: subjects.state, equals: qualified }
    - { some: claims.object, equals: git }

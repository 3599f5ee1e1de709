summary: A broken workload is refined, an untested one retested, an unowned area created, and an excluded one stays visible.
fixture:
  repository: false
  work_tree:
    unstaged:
      .adit/config.yaml: "surfaces: [api, docs, legacy]\npolicy: { exclude: { legacy: It is frozen } }\n"
      .adit/workloads/broken.yaml: "id: broken\n"
      .adit/workloads/mine.yaml: |
        schema: adit.workload.v1
        id: mine
        revision: 1
        summary: Mine.
        owns: [API]
        nodes: { resolve: { operation: git-resolve@1 } }
        outputs: { source: resolve.source }
expect:
  outputs:
    attention:
      columns: [subject, about, action, readiness, priority, cost]
      rows:
        - [broken, qualification, REFINE, ready, 100, 3]
        - [mine, qualification, RETEST, ready, 90, 1]
        - [docs, surface, CREATE, ready, 80, 5]
        - [legacy, surface, POLICY_EXCLUDED, excluded, null, null]

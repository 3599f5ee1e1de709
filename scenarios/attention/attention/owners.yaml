summary: An area has one owner, listed in the config or not. A tool that an area needs and adit lacks blocks before a test is due.
fixture:
  repository: false
  work_tree:
    unstaged:
      .adit/config.yaml: "surfaces: [web]\n"
      .adit/workloads/one.yaml: |
        { schema: adit.workload.v1, id: one, revision: 1, summary: One., outputs: { source: resolve.source },
          nodes: { resolve: { operation: git-resolve@1 } }, owns: [API, { surface: web, paths: [web], needs: [git] }] }
      .adit/workloads/two.yaml: |
        { schema: adit.workload.v1, id: two, revision: 1, summary: Two., outputs: { source: resolve.source },
          nodes: { resolve: { operation: git-resolve@1 } }, owns: [{ surface: api, needs: [protoc] }] }
expect:
  outputs:
    attention:
      columns: [subject, about, action, blockers]
      rows:
        - [api, surface, REFINE, null]
        - [one, qualification, RETEST, null]
        - [two, qualification, BLOCK, protoc]

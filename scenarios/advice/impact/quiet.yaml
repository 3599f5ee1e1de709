summary: A pair that the config keeps quiet about is hidden, and counted.
fixture:
  commits: [{ write: [src/a, src/b, docs/c], repeat: 3 }]
  work_tree: { unstaged: { .adit/config.yaml: "quiet: [['docs/*', 'src/*']]" } }
parameters: { paths: [src] }
expect:
  outputs:
    suggestions: []
    query: [{ path: src/a }, { path: src/b }]
    receipt: { hidden_by_config: 1 }

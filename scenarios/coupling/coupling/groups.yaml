summary: Files roll up to the config's groups, and those in none are counted.
fixture:
  commits: [{ write: [a/x, b/y, c/z], repeat: 3 }]
  work_tree: { unstaged: { .adit/config.yaml: "groups: { front: a/**, back: [b/**] }" } }
parameters: { by: group }
expect:
  outputs:
    pairs: [{ file_a: back, file_b: front }]
    receipt: { excluded_files: 1 }

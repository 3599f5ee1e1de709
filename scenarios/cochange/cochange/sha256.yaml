summary: A SHA-256 repository is mined from its own empty tree, so the root commit is the third shared one.
fixture:
  object_format: sha256
  commits: [{ write: [a, b], repeat: 3, label: tip }]
expect:
  outputs:
    pairs: [{ file_a: a, file_b: b, support: 3 }]
    basis: { basis_revision: "@tip" }

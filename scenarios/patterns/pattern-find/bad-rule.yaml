summary: A rule that ast-grep refuses is an error, and not an absence of hits.
parameters: { pattern: "kind: no_such_kind", language: python, rule: true }
inputs:
  corpus: { commit: null, object_format: sha1, max_file_bytes: 100 }
  files: []
  settings: {}
expect:
  error: the rule cannot be used

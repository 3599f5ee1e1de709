summary: A rule that matches by itself could recurse for ever, and is refused.
parameters:
  pattern: "{ rule: { matches: a }, utils: { a: { kind: identifier, inside: { has: { matches: a } } } } }"
  language: js
  rule: true
inputs:
  corpus: { commit: null, object_format: sha1, max_file_bytes: 100 }
  files: []
  settings: {}
expect:
  error: refers to itself

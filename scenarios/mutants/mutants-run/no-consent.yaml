summary: Without consent nothing is run, and so nothing is to be written.
inputs:
  manifest:
    {
      name: m.json,
      text: '{ "verified": { "command": "true" }, "mutants": [{ "id": "m", "file": "a", "anchor": "x", "replacement": "y" }] }',
    }
  audited: [{ position: 0, id: m, recorded: null, file: a, line: 1, anchor: found, changed: null, mutation: "" }]
  corpus: { commit: null, object_format: sha1, max_file_bytes: 100 }
  files: []
expect:
  outputs:
    mutants: [{ position: 0, observed: not_run }]
    rewrite: { text: null }

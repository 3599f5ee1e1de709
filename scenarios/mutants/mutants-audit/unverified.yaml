summary: With no verified commit, whether a file has changed is unknown.
inputs:
  manifest:
    { name: m.json, text: '{ "Mutants": [{ "ID": 1, "file": "a", "anchor": "x", "verdict": "Caught" },] } // by hand' }
  corpus: { commit: null, object_format: sha1, max_file_bytes: 100 }
  files: []
expect:
  completeness: partial
  omissions: [{ kind: provider_unavailable }]
  outputs:
    mutants: [{ position: 0, id: "1", recorded: caught, anchor: gone, changed: null }]

summary: With no history, identical code is still one lineage, and the rest is in doubt.
inputs:
  corpus: { commit: null, object_format: sha1, max_file_bytes: 100 }
  recipe: { pattern: "f($X)", rule: false, language: javascript, globs: [], exclude: [], parser: "" }
  specimens:
    columns: [hit, path, line, start_byte, end_byte, text, tree]
    rows:
      - ["a:1", a, 1, 0, 1, "1", '{"kind": "number", "start": 0, "end": 1, "token": "1", "children": []}']
      - ["b:1", b, 1, 0, 1, "2", '{"kind": "number", "start": 0, "end": 1, "token": "2", "children": []}']
      - ["c:1", c, 1, 0, 1, "1", '{"kind": "number", "start": 0, "end": 1, "token": "1", "children": []}']
expect:
  completeness: partial
  omissions: [{ kind: provider_unavailable }]
  outputs:
    lineages: { columns: [hit, lineage], rows: [["a:1", "a:1"], ["b:1", "b:1"], ["c:1", "a:1"]] }

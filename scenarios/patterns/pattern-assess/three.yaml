summary: Three lineages leave two exemplars, which is too few whatever the holdout shows.
inputs:
  recipe: { pattern: "f($X)", rule: false, language: javascript, globs: [], exclude: [], parser: "" }
  specimens:
    columns: [hit, path, line, start_byte, end_byte, text, tree]
    rows:
      - ["a:1", a, 1, 0, 1, "1", '{"kind": "number", "start": 0, "end": 1, "token": "1", "children": []}']
      - ["b:1", b, 1, 0, 1, "1", '{"kind": "number", "start": 0, "end": 1, "token": "1", "children": []}']
      - ["c:1", c, 1, 0, 1, "1", '{"kind": "number", "start": 0, "end": 1, "token": "1", "children": []}']
  lineages:
    columns: [hit, lineage, why, twin]
    rows: [["a:1", "a:1", null, null], ["b:1", "b:1", null, null], ["c:1", "c:1", null, null]]
expect:
  outputs:
    packet: { outcome: hypothesis, exemplars: ["a:1", "b:1"], holdout: { source: "c:1", result: pass } }
  claims:
    - { value: packet.retest, contains: 1 more implementation }

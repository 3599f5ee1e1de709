summary: A class that two files declare is ambiguous, and neither is chosen.
fixture:
  commits: [{ label: tip, write: { "U.java": "" } }]
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  files:
    - { path: U.java, kind: file, content_id: "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391" }
  parsed:
    columns: [path, language, state]
    rows: [[U.java, java, parsed], [x/C.java, java, parsed], [y/C.java, java, parsed]]
  facts:
    columns: [path, line, start_byte, end_byte, kind, name, form, scope, detail, parser]
    rows:
      - [U.java, 1, 0, 1, import, p.C, plain, "", "", any]
      - [x/C.java, 1, 0, 1, class, C, plain, p, "", any]
      - [y/C.java, 1, 0, 1, class, C, plain, p, "", any]
expect:
  outputs:
    imports: [{ name: p.C, resolution: ambiguous, target: null }]

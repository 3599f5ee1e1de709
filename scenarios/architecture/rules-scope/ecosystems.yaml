summary: All code of a held file's ecosystem is parsed, and of the old code only what differs.
inputs:
  rules:
    rules:
      - {
          id: flat,
          from: [src],
          is_acyclic: true,
          not_to: [],
          not_to_packages: [],
          except: [],
          allow_types: false,
          because: null,
        }
  files:
    columns: [path, kind, content_id]
    rows: [[src/a.ts, file, "1"], [b.js, file, "2"], [c.py, file, "3"]]
  old_files:
    columns: [path, kind, content_id]
    rows: [[src/a.ts, file, "1"], [b.js, file, "4"], [c.py, file, "5"]]
expect:
  outputs:
    code: [{ path: b.js }, { path: src/a.ts }]
    old_code: [{ path: b.js }]

summary: If an import leads to a package's unknown entry point, and only some of its files are forbidden, it is unchecked.
inputs:
  rules:
    rules:
      - {
          id: layers,
          from: [ui],
          is_acyclic: false,
          not_to: [db/private],
          not_to_packages: [],
          except: [],
          allow_types: false,
          because: null,
        }
  files:
    columns: [path, kind, content_id]
    rows: [[ui/a.js, file, "1"], [db/open.js, file, "1"], [db/private/b.js, file, "1"]]
  parsed: [{ path: ui/a.js, language: javascript, state: parsed }]
  imports:
    columns: [path, line, start_byte, end_byte, name, ecosystem, resolution, target, target_package, why, parser]
    rows: [[ui/a.js, 1, 7, 11, db, npm, resolved, null, "npm:db", null, any]]
  members:
    columns: [package, path, exported, implicit]
    rows: [["npm:db", db/open.js, true, false], ["npm:db", db/private/b.js, true, false]]
  facts: []
  old_files: []
  old_facts: []
  old_imports: []
  old_members: []
  renames: []
expect:
  completeness: partial
  omissions: [{ kind: unsupported, omitted_count: 1, subject_id: "ui/a.js:1" }]
  outputs:
    violations: []
    unchecked: [{ path: ui/a.js, line: 1 }]

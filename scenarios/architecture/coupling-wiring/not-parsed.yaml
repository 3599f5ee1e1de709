summary: With no import in sight, a pair is hidden if both files were parsed, and unknown if one was not or is no code.
fixture: { commits: [{ write: [a], label: tip }] }
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  files: []
  pairs:
    columns: [file_a, file_b, support, changes_a, changes_b, a_to_b_permille, b_to_a_permille, strength_permille]
    rows:
      [
        [a.js, b.js, 3, 3, 3, 1000, 1000, 3],
        [a.js, c.lua, 3, 3, 3, 1000, 1000, 2],
        [a.js, d.md, 3, 3, 3, 1000, 1000, 1],
      ]
  parsed:
    {
      columns: [path, language, state],
      rows: [[a.js, javascript, parsed], [b.js, javascript, parsed], [c.lua, lua, unsupported]],
    }
  imports: []
  uses: []
  members: []
  touches: []
  labels: []
  roles: []
  settings: {}
expect:
  outputs:
    pairs:
      { columns: [file_a, file_b, wiring], rows: [[a.js, b.js, hidden], [a.js, c.lua, unknown], [a.js, d.md, unknown]] }
    receipt: { not_code: 1 }

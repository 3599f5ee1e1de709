summary: Overlapping matches each have a row, though ripgrep reports one.
# It needs ripgrep, which is optional.
required: false
fixture:
  commits: [{ label: tip, write: { "a": "é\r\naaa\n" } }]
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  files:
    - { path: a, kind: file, content_id: "c9f2d1d57ddcdbd94bd647a66c0346544eb4324c" }
parameters: { text: aa }
expect:
  outputs:
    matches:
      columns: [path, line, start_byte, end_byte, byte_in_line]
      rows: [[a, 2, 4, 6, 0], [a, 2, 5, 7, 1]]
    lines: [{ path: a, line: 2, matches: 2, text: aaa }]

summary: Source code leads by score, and a path with no score comes last among its kind.
inputs:
  rows: { columns: { path: path, score: int? }, key: [path], rows: [[a.bin, null], [b.sh, 1], [t.sh, 9]] }
  units: [{ file: a.bin, path: a.bin }, { file: b.sh, path: b.sh }, { file: t.sh, path: t.sh }]
  roles:
    columns: [path, role, why, included]
    rows: [[a.bin, source, "", true], [b.sh, source, "", true], [t.sh, test, "", true]]
  corpus: { commit: null, object_format: sha1, max_file_bytes: 100 }
  files: { columns: [path, kind, content_id], rows: [[a.bin, file, null], [b.sh, file, null], [t.sh, file, null]] }
parameters: { top: 1 }
fixture: { commits: [{ write: [b.sh] }] }
expect:
  outputs:
    shown: [{ path: b.sh, complexity: null }]
    rows: [{ path: b.sh }, { path: a.bin }, { path: t.sh }]
    receipt: { rows_before: 3, source_first: true }

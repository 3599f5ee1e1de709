summary: Code with the same content is renamed, to the same name if it can be. Any other file goes by its name.
fixture: { commits: [{ write: [a], label: tip }] }
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  old_corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  old_files:
    columns: [path, kind, content_id]
    rows: [[a/x.js, file, "1"], [a/y.js, file, "1"], [a/z.css, file, null], [kept.js, file, "1"]]
  files:
    columns: [path, kind, content_id]
    rows: [[b/y.js, file, "1"], [b/z.js, file, "1"], [b/z.css, file, null], [kept.js, file, "1"]]
expect:
  outputs:
    renames: { columns: [old_path, path], rows: [[a/x.js, b/z.js], [a/y.js, b/y.js], [a/z.css, b/z.css]] }

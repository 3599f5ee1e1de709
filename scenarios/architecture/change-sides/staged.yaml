summary: The index is the files of HEAD with what is staged, whatever the work tree holds.
fixture:
  commits: [{ write: [a.js, b.js], label: tip }]
  work_tree: { staged: { b.js: null, c.js: "" }, unstaged: { d.js: "" } }
parameters: { staged: true }
inputs:
  corpus: { commit: null, object_format: sha1, max_file_bytes: 1000 }
  files: []
expect:
  outputs:
    files: [{ path: a.js }, { path: c.js }]
    old_files: [{ path: a.js }, { path: b.js }]
    sides: { before: "@tip", is_index: true }

summary: A link is not followed, and its length is unknown.
parameters: { path: a }
inputs:
  corpus: { commit: null, object_format: sha1, max_file_bytes: 100 }
  files: [{ path: a, kind: symlink, content_id: null }]
expect:
  completeness: partial
  omissions: [{ kind: unsupported, omitted_count: 1 }]
  outputs:
    lines: []
    receipt: { lines: null }

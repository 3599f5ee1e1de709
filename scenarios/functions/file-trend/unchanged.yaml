summary: A file that is named, and that no commit of the period changed, has one point, the basis.
fixture: { commits: [{ write: { a.go: "package a\nfunc f() { for {} }\n" }, label: tip }] }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  hotspots: { columns: { path: path }, rows: [] }
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 100 }
  files: [{ path: a.go, kind: file, content_id: null }]
  touches: []
  renames: []
  commits: []
  merges: []
  ancestry: []
  clock: { time: 0 }
parameters: { paths: [a.go] }
expect:
  outputs:
    files: [{ path: a.go, complexity_then: 2, complexity_now: 2, lines_now: 2, verdict: unchanged }]
    points: [{ path: a.go, point: 0, commit: "@tip" }]

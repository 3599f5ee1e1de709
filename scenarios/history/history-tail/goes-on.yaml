summary: A file keeps its id through a rename after the anchor, and a path that is used again is a new file.
fixture:
  commits:
    - { write: [a, b] }
    - { rename: { a: c }, delete: [b], label: anchor }
    - { rename: { c: d }, write: { b: Another file. }, label: tip }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  ignored_revs: []
  settings: {}
  anchor: { commit: "@anchor", object_format: sha1, shallow_boundary: [] }
  names: { columns: [path, file, live], rows: [[a, 0, false], [b, 1, false], [c, 0, true]] }
  tips: []
  extent: { changes: 2, files: 2, landings: 2 }
  grouping: { merged_commits: 0, branches_joined: 0, branches_opened: 0 }
  basis: { basis_revision: "@anchor", available_transitions: 2, extracted_transitions: 2, window_truncated: false }
expect:
  outputs:
    touches: { columns: [position, path, status], rows: [[2, b, A], [2, d, R]] }
    names: { columns: [path, live], rows: [[b, true], [c, false], [d, true]] }
    basis: { basis_revision: "@tip", extracted_transitions: 3 }
  claims:
    - { some: touches.file, equals: 0 }
    - { none: touches.file, equals: 1 }

summary: With no history and no imports, a name leads to a test, and to the nearer of two namesakes first.
fixture: { commits: [{ write: [a], label: tip }] }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  touches: []
  labels: []
  names: []
  ids: { hex: "" }
  landings: []
  new_touches: []
  new_labels: []
  new_names: []
  new_ids: { hex: "" }
  new_landings: []
  settings: {}
  versions:
    columns: [path, status, before, after, in_work_tree, is_earlier]
    rows: [[src/shop/cart.py, A, null, null, false, false], [src/tax.py, A, null, null, false, false]]
  files:
    columns: [path, kind, content_id]
    rows:
      - [tests/admin/test_cart.py, file, null]
      - [tests/shop/test_cart.py, file, null]
      - [tests/test_other.py, file, null]
  imports: []
  members: []
  definitions: []
  references: []
expect:
  outputs:
    tests:
      columns: [path, reason, inferred]
      rows:
        - [tests/shop/test_cart.py, is named after cart.py, true]
        - [tests/admin/test_cart.py, is named after cart.py, true]
    unreached: [{ path: src/tax.py }]
    receipt: { suite: 3 }

summary: A function that moves to another file keeps its past, and the move is no change.
fixture:
  commits:
    - { write: { a.py: "def f():\n    one()\n\ndef g():\n    two()\n" } }
    - { write: { a.py: "def f():\n    one()\n\ndef g():\n    three()\n" } }
    - { write: { a.py: "def f():\n    one()\n", b.py: "def g():\n    three()\n" }, label: moved }
inputs:
  source: { commit: "@moved", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
expect:
  outputs:
    functions: [{ function: 0, path: a.py, name: f }, { function: 1, path: b.py, name: g }]
    touches: { columns: [position, function, is_new], rows: [[0, 0, true], [0, 1, true], [1, 1, false]] }

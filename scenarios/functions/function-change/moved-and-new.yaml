summary: A function that moves to another file is compared with what it was. A new one counts only above 10, and a test never.
fixture:
  commits:
    - label: tip
      write:
        old.py: "def f(a):\n    return a or 1\n"
        new.py: "def f(a):\n    return a or 1 or 2\ndef ten(a):\n    return a or a or a or a or a or a or a or a or a or a\ndef more(a):\n    return a or a or a or a or a or a or a or a or a or a or a\n"
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  settings: {}
  # The ids are those of the two files above.
  versions:
    columns: [path, status, before, after, in_work_tree, is_earlier]
    rows:
      - [a.py, D, "34ca32c435c3d71fbc2647bcc4624529a0a2e53c", null, false, false]
      - [b.py, A, null, "088a7fc7399923a27b1b8ec7debec6452076b878", false, false]
      - [test_b.py, A, null, "088a7fc7399923a27b1b8ec7debec6452076b878", false, false]
expect:
  outputs:
    functions:
      columns: [path, name, complexity_before, complexity]
      rows: [[b.py, more, null, 11], [b.py, f, 2, 3]]

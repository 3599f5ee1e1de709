summary: Functions pair across files, and one that only shares their file does not.
fixture: functions
parameters: { by: function }
expect:
  outputs:
    pairs: [{ file_a: "cart.js::total", file_b: "view.py::label", support: 3, changes_a: 4, changes_b: 3 }]

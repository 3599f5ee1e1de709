summary: A merged branch touches a function once, and namesakes in a file are told apart by their lines.
inputs:
  touches: []
  roles: [{ path: A.java, role: test, why: "", included: true }]
  members: { columns: [member, position, landed], rows: [[0, 0, 0], [1, 0, 0]] }
  functions:
    columns: [function, path, name, scope, line, end_line, start_byte, end_byte, complexity, nesting, parser]
    rows: [[0, A.java, f, A, 2, 2, 0, 9, 1, 0, p], [1, A.java, f, A, 3, 3, 9, 19, 1, 0, p]]
  function_touches: { columns: [position, function, is_new], rows: [[0, 0, true], [1, 0, false]] }
expect:
  outputs:
    touches: [{ position: 0, path: "A.java::A.f:2", file: 0 }]
    roles: [{ path: "A.java::A.f:2", role: test }, { path: "A.java::A.f:3", role: test }]

summary: A function is compared with the one of its name at the start. Those that share a name pair up in order.
fixture:
  commits:
    - write: { a.py: "def f(x):\n  return x\ndef f(x):\n  return x or 1 or 2\ndef gone():\n  pass\n" }
    - write: { a.py: "def g():\n  pass\ndef f(x):\n  return x or 1 or 2\ndef f(x):\n  return x\n" }
expect:
  outputs:
    functions:
      columns: [name, line, complexity_then, complexity_now, verdict]
      rows: [[g, 1, null, 1, new], [f, 3, 1, 3, getting worse], [f, 5, 3, 1, getting better]]

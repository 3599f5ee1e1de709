summary: A function counts only if it is complex, changes often, has got worse, and is no test.
fixture:
  commits:
    - write:
        a.py: "def worse(x):\n  return x\ndef rare(x):\n  return x\ndef small(x):\n  return x\ndef flat(x):\n  return x or 1 or 2 or 3\n"
        test_a.py: "def test(x):\n  return x\n"
    - write:
        a.py: "def worse(x):\n  return x or 1\ndef rare(x):\n  return x\ndef small(x):\n  return x or 1\ndef flat(x):\n  return x or 1 or 2 or 4\n"
        test_a.py: "def test(x):\n  return x or 1\n"
    - write:
        a.py: "def worse(x):\n  return x or 1 or 2 or 3\ndef rare(x):\n  return x or 1 or 2 or 3\ndef small(x):\n  return x or 1 or 2\ndef flat(x):\n  return x or 1 or 2 or 5\n"
        test_a.py: "def test(x):\n  return x or 1 or 2 or 3\n"
parameters: { min_complexity: 4 }
expect:
  outputs:
    functions: [{ path: a.py, name: worse, complexity_then: 1, complexity_now: 4, revisions: 3, score: 9 }]
  claims: [{ value: hot.count, equals: 2 }]

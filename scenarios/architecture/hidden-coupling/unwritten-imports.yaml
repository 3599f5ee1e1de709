summary: >-
  Importing a Python module runs the __init__.py of each package on the way, but not of one that the importer is in. A
  chained Scala package clause opens the outer package.
fixture:
  commits:
    - write: { main.py: "import q.r.y\n#", q/r/__init__.py: "#", q/r/y.py: "#", q/r/x.py: "from . import y\n#" }
    - write: { q/__init__.py: "#", q/z.py: "import q.r.y\n#" }
    - write: { a.scala: "package x\npackage t\nclass A extends B\n//" }
    - write: { b.scala: "package x\nclass B\n//" }
    - { write: [main.py, q/__init__.py], repeat: 3 }
    - { write: [q/r/x.py, q/r/__init__.py], repeat: 3 }
    - { write: [a.scala, b.scala], repeat: 3 }
    - { write: [notes.md], repeat: 5 }
expect:
  outputs:
    pairs: [{ file_a: q/r/__init__.py, file_b: q/r/x.py }]
    inferred: [{ file_a: a.scala, file_b: b.scala }]
    receipt: { hidden: 1, observed: 1, inferred: 1, unknown: 0 }

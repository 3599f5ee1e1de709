summary: A file with a line end in its name is measured like any other.
fixture:
  commits: [{ write: { "a\nb.txt": "1\n" } }, { write: { "a\nb.txt": "1\n2\n3\n" } }]
expect:
  outputs:
    files: [{ lines_then: 1, lines_now: 3, verdict: growing }]

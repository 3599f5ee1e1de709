summary: A branch's versions count from when they were merged. What cannot be parsed has a trend of its lines.
fixture:
  commits:
    - { write: { a.py: "if a and b and c: pass\n", run.sh: "a\n" }, label: first }
    - { branch: side, write: { a.py: "if a and b and c and d and e: pass\n" } }
    - { branch: side, write: { a.py: "if a: pass\n" } }
    - { write: { run.sh: "a\nb\nc\n" }, label: longer }
    - { merge: [side], label: merged }
expect:
  outputs:
    files:
      columns: [path, complexity_then, complexity_now, verdict]
      rows: [[run.sh, null, null, growing], [a.py, 3, 1, getting better]]
    points:
      columns: [path, point, commit]
      rows: [[a.py, 0, "@first"], [a.py, 1, "@merged"], [run.sh, 0, "@first"], [run.sh, 1, "@longer"]]

summary: A file that is only in the work tree has no history yet.
fixture:
  commits: [{ write: [src/a.js] }]
  work_tree: { unstaged: { fresh.py: "" } }
parameters: { paths: [fresh.py] }
expect:
  finding: { detail: There is no history yet for fresh.py. }
  outputs:
    suggestions: []

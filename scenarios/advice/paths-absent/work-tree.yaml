summary: A file or a folder in the work tree is not absent, tracked or not.
fixture:
  work_tree: { unstaged: { src/new.js: "" } }
parameters: { paths: [src/new.js, src, src/nwe.js] }
expect:
  outputs:
    absent: { paths: [src/nwe.js] }

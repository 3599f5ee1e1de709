summary: The work tree is what is tracked or not ignored, and still there, each file under the id that git would give it.
fixture:
  commits: [{ write: { .gitignore: "*.log\n", kept: "old\n", gone: "" } }]
  work_tree: { unstaged: { kept: "new\n", gone: null, fresh: "", debug.log: "" } }
expect:
  outputs:
    corpus: { commit: null }
    files:
      columns: [path, content_id]
      rows:
        - [.gitignore, "397b4a7624e35fa60563a9c03b1213d93f7b6546"]
        - [fresh, "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391"]
        - [kept, "3e757656cf36eca53338e520d134963a44f793f8"]

summary: Java finds a Kotlin file's top-level functions in a class named after the file, unless @file:JvmName renames it.
fixture:
  commits:
    - write:
        A.java: |
          package a;
          import k.UtilKt;
          import static k.Text_jvmKt.trim;
          import k.Named;
          import k.RenamedKt;
          import static k.Both.two;
          import k.Both;
        util.kt: "package k\nfun top() {}\n"
        Text.jvm.kt: "package k\nfun trim() {}\n"
        Renamed.kt: "@file:JvmName(\"Named\")\npackage k\nval n = 1\n"
        one.kt: "@file:JvmMultifileClass\n@file:JvmName(\"Both\")\npackage k\nfun one() {}\n"
        two.kt: "@file:[JvmMultifileClass JvmName(\"Both\")]\npackage k\nfun two() {}\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [name, resolution, target]
      rows:
        - [k.UtilKt, resolved, util.kt]
        - [k.Text_jvmKt.trim, resolved, Text.jvm.kt]
        - [k.Named, resolved, Renamed.kt]
        - [k.RenamedKt, unresolved, null]
        - [k.Both.two, resolved, two.kt]
        - [k.Both, ambiguous, null]

summary: A JSDoc type and a JVM class in full are imports; prose, an example, a string and a variable's member are not.
fixture:
  commits:
    - write:
        a.js: |
          /** Not import('./prose.js').
           * @example import('./example.js')
           * @param {import("./b.js").B} b */
          /** @import { C } from './c.js' */
        b.js: ""
        c.js: ""
        p/A.java: "package p;\n// q.r.C\nclass A { q.r.B b = new q.r.B(\"q.r.C\", box.SIZE); }\n"
        p/K.kt: "package p\nval b = q.r.B(\"q.r.C\")\n"
        p/S.scala: "package p\nclass S extends q.r.C\n"
        q/r/B.java: "package q.r;\nclass B {}\n"
        q/r/C.java: "package q.r;\nclass C {}\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, line, target]
      rows:
        [
          [a.js, 3, b.js],
          [a.js, 4, c.js],
          [p/A.java, 3, q/r/B.java],
          [p/K.kt, 2, q/r/B.java],
          [p/S.scala, 2, q/r/C.java],
        ]

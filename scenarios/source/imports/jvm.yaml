summary: Java, Kotlin and Scala find each other by what a file declares, wherever it lies.
fixture:
  commits:
    - write:
        A.java: |
          package x.a;
          import x.k.Hook;
          import static x.s.t.Obj.run;
          import x.k.*;
          import x.k.Gone;
          import java.util.List;
          class A {}
        any.kt: |
          package x.k
          import x.a.A as B
          fun interface Hook {
            fun run()
          }
          fun helper() {}
        s.scala: |
          package x.s
          package t
          import x.k.{helper => h, _}, x.a.A
          object Obj
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target, target_package]
      rows:
        - [A.java, x.k.Hook, resolved, any.kt, null]
        - [A.java, x.s.t.Obj.run, resolved, s.scala, null]
        - [A.java, x.k, resolved, null, "jvm:x.k"]
        - [A.java, x.k.Gone, unresolved, null, null]
        - [A.java, java.util.List, external, null, null]
        - [any.kt, x.a.A, resolved, A.java, null]
        - [s.scala, x.k.helper, resolved, any.kt, null]
        - [s.scala, x.k, resolved, null, "jvm:x.k"]
        - [s.scala, x.a.A, resolved, A.java, null]
    packages: { columns: [name, path], rows: [[x.a, A.java], [x.k, any.kt], [x.s.t, s.scala]] }

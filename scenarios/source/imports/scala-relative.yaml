summary: >-
  A Scala import may start in any package that is open around it, or at a name that an earlier import of its block brought
  in. An object that cannot be placed is unresolved.
fixture:
  commits:
    - write:
        a.scala: |
          package com.x
          package t
          import s.S1
          import s.{S2 => R}
          import R.a
          import R._
          import java.util.List
          import List.of
          object Own {
            object Inner
            import s._
            import S3.b
            import Inner.c
          }
          import S3.b
          import s.Gone
          import _root_.s.S1
        b.scala: |
          package com.x.t
          import s.S1
        c.scala: |
          package com.x { import s.S1 }
          package org { import s.S1 }
        s.scala: |
          package com.x.s
          class S1
          object S2
          object S3
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, line, name, resolution, target, target_package]
      rows:
        - [a.scala, 3, s.S1, resolved, s.scala, null]
        - [a.scala, 4, s.S2, resolved, s.scala, null]
        - [a.scala, 5, R.a, resolved, s.scala, null]
        - [a.scala, 6, R, resolved, s.scala, null]
        - [a.scala, 7, java.util.List, external, null, null]
        - [a.scala, 8, List.of, external, null, null]
        - [a.scala, 11, s, resolved, null, "jvm:com.x.s"]
        - [a.scala, 12, S3.b, resolved, s.scala, null]
        - [a.scala, 13, Inner.c, resolved, a.scala, null]
        - [a.scala, 15, S3.b, unresolved, null, null]
        - [a.scala, 16, s.Gone, unresolved, null, null]
        - [a.scala, 17, _root_.s.S1, external, null, null]
        - [b.scala, 2, s.S1, external, null, null]
        - [c.scala, 1, s.S1, resolved, s.scala, null]
        - [c.scala, 2, s.S1, external, null, null]

summary: Paths follow the tree of modules from each crate's root, through inline modules and into a library beside it.
fixture:
  commits:
    - write:
        Cargo.toml: |
          [package]
          name = "my-app"
        src/lib.rs: |
          mod a;
          #[path = "odd.rs"]
          mod c;
        src/a.rs: |
          pub mod b;
          use crate::{c::Thing, Top};
          use serde::*;
          mod tests { use super::b::f; }
        src/a/b.rs: |
          fn f() { super::super::c::g(); }
        src/odd.rs: ""
        src/stray.rs: |
          use crate::a;
        tests/it.rs: |
          use my_app::a::b;
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target, target_package]
      rows:
        - [src/a.rs, b, resolved, src/a/b.rs, null]
        - [src/a.rs, "crate::c::Thing", resolved, src/odd.rs, null]
        - [src/a.rs, "crate::Top", resolved, src/lib.rs, null]
        - [src/a.rs, serde, external, null, null]
        - [src/a.rs, "super::b::f", resolved, src/a/b.rs, null]
        - [src/a/b.rs, "super::super::c::g", resolved, src/odd.rs, null]
        - [src/lib.rs, a, resolved, src/a.rs, null]
        - [src/lib.rs, c, resolved, src/odd.rs, null]
        - [src/stray.rs, "crate::a", unresolved, null, null]
        - [tests/it.rs, "my_app::a::b", resolved, src/a/b.rs, null]
    packages: { columns: [name, path], rows: [[my_app, Cargo.toml]] }

summary: >-
  A crate is known by the name that Cargo.toml gives it. A path that starts at one is an import without a use, also in a
  macro or an attribute, but not in a comment or a string. Where a use may hide the crate, it is unresolved.
fixture:
  commits:
    - write:
        Cargo.toml: |
          [workspace.dependencies]
          shared = { package = "c", path = "c" }
          [patch.crates-io]
          patched = { path = "p" }
        a/Cargo.toml: |
          [package]
          name = "a"
          edition = "2021"
          [dependencies]
          re-named = { package = "c", path = "../c" }
          shared.workspace = true
          patched = "1"
          c = "0.1"
          io = { package = "c", path = "../c" }
          lost = { path = "../lost" }
          [target.'cfg(unix)'.dev-dependencies]
          unix = { package = "c", path = "../c" }
        a/src/lib.rs: |
          extern crate shared as z;
          use re_named::m::K;
          use c::Old;
          use std::io;
          mod b;
          #[derive(patched::D)]
          struct S(::unix::T, io::Error);
          // shared::no
          fn f() { shared::m::g("shared::no"); assert!(lost::h(u8::MAX)); shared::m::g(""); }
        a/src/b.rs: |
          // Ready to use
          const R: T = 0..z::m::N;
          #[derive(crate::D)]
          struct B;
        c/Cargo.toml: "[package]\nname = \"c\"\n"
        c/src/lib.rs: "pub mod m;\n"
        c/src/m.rs: "use m::K;\n"
        p/Cargo.toml: "[package]\nname = \"patched\"\n"
        p/src/lib.rs: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, line, name, resolution, target]
      rows:
        - [a/src/b.rs, 2, "z::m::N", resolved, c/src/m.rs]
        - [a/src/b.rs, 3, "crate::D", resolved, a/src/lib.rs]
        - [a/src/lib.rs, 1, shared, resolved, c/src/lib.rs]
        - [a/src/lib.rs, 2, "re_named::m::K", resolved, c/src/m.rs]
        - [a/src/lib.rs, 3, "c::Old", external, null]
        - [a/src/lib.rs, 4, "std::io", external, null]
        - [a/src/lib.rs, 5, b, resolved, a/src/b.rs]
        - [a/src/lib.rs, 6, "patched::D", resolved, p/src/lib.rs]
        - [a/src/lib.rs, 7, "unix::T", resolved, c/src/lib.rs]
        - [a/src/lib.rs, 7, "io::Error", unresolved, null]
        - [a/src/lib.rs, 9, "shared::m::g", resolved, c/src/m.rs]
        - [a/src/lib.rs, 9, "lost::h", unresolved, null]
        - [c/src/lib.rs, 1, m, resolved, c/src/m.rs]
        - [c/src/m.rs, 1, "m::K", resolved, c/src/m.rs]

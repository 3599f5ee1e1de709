summary: Modules, uses and paths count inside a macro's call, but not inside a quote or a macro's definition.
fixture:
  commits:
    - write:
        Cargo.toml: "[package]\nname = \"app\"\n"
        src/lib.rs: |
          cfg_net! {
              /// The network.
              pub(crate) mod net;
              cfg_unix! { #[path = "odd.rs"] mod unix; }
              mod inline { pub use super::net::{a, b}; }
          }
          macro_rules! m { () => { mod never; } }
          fn f() { assert_eq!(crate::unix::g(), 1); quote! { use other::Thing; }; }
        src/net.rs: "use crate::unix;\n"
        src/odd.rs: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, line, name, target]
      rows:
        - [src/lib.rs, 3, net, src/net.rs]
        - [src/lib.rs, 4, unix, src/odd.rs]
        - [src/lib.rs, 5, "super::net::a", src/net.rs]
        - [src/lib.rs, 5, "super::net::b", src/net.rs]
        - [src/lib.rs, 8, "crate::unix::g", src/odd.rs]
        - [src/net.rs, 1, "crate::unix", src/odd.rs]

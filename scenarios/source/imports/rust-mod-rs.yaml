summary: The modules of a mod.rs lie beside it, and those of any other module lie in a folder of that module's name.
fixture:
  commits:
    - write:
        Cargo.toml: "[package]\nname = \"app\"\n"
        src/lib.rs: "mod net;\n"
        src/net/mod.rs: "mod http;\n"
        src/net/http.rs: "mod body;\n"
        src/net/http/body.rs: ""
        src/net/body.rs: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, target]
      rows:
        - [src/lib.rs, net, src/net/mod.rs]
        - [src/net/http.rs, body, src/net/http/body.rs]
        - [src/net/mod.rs, http, src/net/http.rs]

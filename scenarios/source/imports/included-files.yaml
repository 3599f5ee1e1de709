summary: Go's embed, Rust's include and Python's import_module lead to files, where their arguments say which.
fixture:
  commits:
    - write:
        go/main.go: |
          package main
          //go:embed static "a b.txt" gone
          var files embed.FS
          var (
            //go:embed all:static sql/*.sql
            more embed.FS
          )
          // go:embed static
        go/static/deep/a.css: ""
        go/static/_draft.css: ""
        go/a b.txt: ""
        go/sql/1.sql: ""
        go/sql/old/0.sql: ""
        py/app/__init__.py: import_module(".a", __name__)
        py/app/a.py: |
          importlib.import_module(".b", __package__)
          import_module("..b", package=__name__)
          import_module("..b", "app.plugins")
          import_module(f"{__package__}.b")
          import_module(f"app.plugins.{name}")
          import_module(".plugins.x_" + name, __package__)
          import_module(f".{name}", __package__)
          import_module(".b", other)
        py/app/b.py: ""
        py/app/plugins/__init__.py: ""
        py/app/plugins/one.py: ""
        py/app/plugins/x_two/__init__.py: ""
        rs/Cargo.toml: "[package]"
        rs/src/lib.rs: |
          #![doc = include_str!("../README.md")]
          include!("table.rs");
          const A: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/README.md"));
          include!(concat!(env!("OUT_DIR"), "/made.rs")); // include!("table.rs")
          include!("gone.rs"); const B: &str = include_str!("gone.txt");
        rs/src/table.rs: ""
        rs/README.md: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, line, target]
      rows:
        - [go/main.go, 2, go/static/deep/a.css]
        - [go/main.go, 2, go/a b.txt]
        - [go/main.go, 5, go/static/_draft.css]
        - [go/main.go, 5, go/static/deep/a.css]
        - [go/main.go, 5, go/sql/1.sql]
        - [py/app/__init__.py, 1, py/app/a.py]
        - [py/app/a.py, 1, py/app/b.py]
        - [py/app/a.py, 2, py/app/b.py]
        - [py/app/a.py, 3, py/app/b.py]
        - [py/app/a.py, 4, py/app/b.py]
        - [py/app/a.py, 5, py/app/plugins/one.py]
        - [py/app/a.py, 5, py/app/plugins/x_two/__init__.py]
        - [py/app/a.py, 6, py/app/plugins/x_two/__init__.py]
        - [py/app/a.py, 7, null]
        - [py/app/a.py, 8, null]
        - [rs/src/lib.rs, 1, rs/README.md]
        - [rs/src/lib.rs, 2, rs/src/table.rs]
        - [rs/src/lib.rs, 3, rs/README.md]
        - [rs/src/lib.rs, 5, null]

summary: A patch in .cargo/config.toml starts from the folder that holds .cargo, and wins over the manifest's.
fixture:
  commits:
    - write:
        .cargo/config.toml: |
          [patch.crates-io]
          log = { path = "forks/log" }
        app/Cargo.toml: |
          package = { name = "app", edition = "2021" }
          dependencies = { log = "0.4", serde = "1" }
          patch.crates-io.log = { path = "../old" }
        app/src/main.rs: "use log::debug;\nuse serde::Serialize;\n"
        forks/log/Cargo.toml: 'package = { name = "log" }'
        forks/log/src/lib.rs: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [name, resolution, target]
      rows: [["log::debug", resolved, forks/log/src/lib.rs], ["serde::Serialize", external, null]]

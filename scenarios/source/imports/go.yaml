summary: An import names a folder of the longest module that starts it, by whole segments.
fixture:
  commits:
    - write:
        go.mod: |
          module example.com/app
        main.go: |
          package main
          import (
            "fmt"
            db "example.com/app/store"
            "example.com/app/gone"
            "example.com/apple"
          )
          var s = ``
        store/a.go: |
          package store
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target, target_package]
      rows:
        - [main.go, fmt, external, null, null]
        - [main.go, example.com/app/store, resolved, null, "go:store"]
        - [main.go, example.com/app/gone, unresolved, null, null]
        - [main.go, example.com/apple, external, null, null]
    packages: { columns: [name, path], rows: [[example.com/app, go.mod]] }

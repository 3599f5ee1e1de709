summary: A replace leads to its folder, that of go.work first. A folder with a go.mod is no part of the module around it.
fixture:
  commits:
    - write:
        go.work: "use .\nreplace x.org/both => ./second\n"
        go.mod: |
          module x.org/m
          require (
            x.org/old v1.0.0 // indirect
            x.org/pinned v2.0.0
            x.org/m/moved v1.0.0
          )
          replace x.org/old v1.0.0 => ./first
          replace (
            x.org/both => ./first
            x.org/pinned v1.0.0 => ./first
            x.org/away => ../away
            x.org/lost => ./lost
          )
        main.go: |
          package main
          import (
            "x.org/old/p"
            "x.org/both"
            "x.org/pinned/p"
            "x.org/away"
            "x.org/lost"
            "x.org/m/first/p"
            "x.org/m/moved"
          )
        first/go.mod: "module x.org/fork\n"
        first/p/p.go: "package p\n"
        second/go.mod: "module x.org/second\n"
        second/s.go: "package s\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [name, resolution, target_package]
      rows:
        - [x.org/old/p, resolved, "go:first/p"]
        - [x.org/both, resolved, "go:second"]
        - [x.org/pinned/p, external, null]
        - [x.org/away, external, null]
        - [x.org/lost, unresolved, null]
        - [x.org/m/first/p, unresolved, null]
        - [x.org/m/moved, external, null]

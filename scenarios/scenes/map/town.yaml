summary: A file keeps its commits through a rename, an import is a road, and a lockfile is a hole.
fixture:
  commits:
    - { write: { src/a.js: "import './b.js';\n", src/b.js: "", old.js: "let one;\n", package-lock.json: "{}" } }
    - { write: { old.js: "let one, two;\n" }, label: edit }
    - { rename: { old.js: src/c.js } }
expect:
  outputs:
    admission: { accepted: true }
    packet: { footprint: boundary/repository }
    receipt: { lots: 4, no_data: 1, districts: 1, roads: 1, connectors: 0 }
    lots:
      columns: [path, no_data]
      rows: [[package-lock.json, its role is lockfile], [src/a.js, null], [src/b.js, null], [src/c.js, null]]
  claims:
    - { some: lots.value, at_least: 2 }

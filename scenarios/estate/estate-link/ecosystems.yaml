summary: A name links only within its ecosystem.
inputs:
  entities:
    columns: [layer, type, name, ecosystem, path, local]
    rows:
      - [a, import, x.y.z.K, jvm, A.java, false]
      - [a, import, x.y.z.k, python, a.py, false]
      - [b, package, x.y.z, jvm, K.java, false]
expect:
  outputs:
    links: [{ from_layer: a, to_layer: b, import_name: x.y.z.K, package_name: x.y.z, derived: true }]
    receipt: { unmatched: 1 }

summary: One edge from a package are the file that declares it, and the one joined import that depends on it.
fixture: estate
parameters: { repos: [web, api, core, legacy], root: "package:com.acme.core", depth: 1 }
expect:
  outputs:
    edges:
      columns: [from, kind, derived]
      rows:
        [
          ["file:Money.java (jvm, core)", DECLARES, false],
          ["import:com.acme.core.Money (jvm, api, legacy, web)", DEPENDS_ON, true],
        ]
    receipt: { derived_links: 3, distinct_import_names: 1, links_left_out: 3 }

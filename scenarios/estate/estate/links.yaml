summary: The longest package wins, by whole segments. One name in three layers is three links, and two files make no more.
fixture: estate
parameters: { repos: [web, api, core, legacy] }
expect:
  outputs:
    links:
      columns: [from_layer, to_layer, import_name, package_name]
      rows:
        - [api, core, com.acme.core.Money, com.acme.core]
        - [api, core, example.com/core/db, example.com/core]
        - [api, legacy, com.acme.core.tax, com.acme.core.tax]
        - [legacy, core, com.acme.core.Money, com.acme.core]
        - [web, core, "@acme/core/money", "@acme/core"]
        - [web, core, com.acme.core.Money, com.acme.core]
    ambiguous: [{ from_layer: api, import_name: com.acme.util.Text, declared_in: "core, legacy" }]
    joined:
      columns: [type, name, layers]
      rows:
        - [import, com.acme.core.Money, "api, legacy, web"]
        - [import, com.acme.util.Text, "api, legacy"]
        - [package, com.acme.util, "core, legacy"]
    receipt: { derived_links: 6, distinct_import_names: 4, ambiguous: 1, same_layer: 1, too_short: 1, unmatched: 1 }

summary: With none, nothing joins, and links are still derived.
fixture: estate
parameters: { repos: [web, api, core, legacy], join_types: [none] }
expect:
  outputs: { joined: [], receipt: { derived_links: 6 } }

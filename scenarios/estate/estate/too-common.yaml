summary: A name in three layers is not joined if two is the most.
fixture: estate
parameters: { repos: [web, api, core, legacy], join_max_layers: 2 }
expect:
  outputs: { receipt: { joined_names: 2, names_too_common: 1, derived_links: 6 } }

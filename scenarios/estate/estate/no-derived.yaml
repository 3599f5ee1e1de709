summary: Without derived links, the layers stand alone, and the links are counted as left out.
fixture: estate
parameters: { repos: [web, api, core, legacy], derived: false }
expect:
  outputs: { links: [], edges: [], receipt: { derived_links: 0, links_left_out: 6 } }
  claims: [{ value: nodes.count, equals: 4 }]

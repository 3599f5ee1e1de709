summary: With two segments allowed, com.acme takes the import that com.acme.core does not start.
fixture: estate
parameters: { repos: [web, api, core, legacy], min_segments: 2 }
expect:
  outputs: { receipt: { derived_links: 7, too_short: 0 } }

summary: Pairs are of live files under today's names, with each direction's own count.
fixture: service
parameters: { min_support: 2 }
expect:
  outputs:
    pairs: [{ file_a: api.js, file_b: schema.js, support: 4, changes_a: 5, changes_b: 4, a_to_b_permille: 800 }]

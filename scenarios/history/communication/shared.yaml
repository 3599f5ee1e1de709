summary: Ann and Bob share one of the two live files that each changed. The file that is gone does not count.
fixture: team
expect:
  outputs:
    pairs: [{ author_a: Ann, author_b: Bob, shared: 1, paths_a: 2, paths_b: 2, strength_permille: 500 }]

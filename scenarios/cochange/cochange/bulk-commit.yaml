summary: A commit of 51 files is named, and leaving it out keeps the result complete.
fixture:
  commits: [{ write: ["f{1..2}"], repeat: 3 }, { write: ["f{1..51}"], label: bulk }]
expect:
  outputs:
    pairs: [{ file_a: f1, file_b: f2, support: 3, occurrences: 3 }]
    excluded: [{ commit: "@bulk", file_count: 51 }]
    basis: { weighting: { decay_origin_position: 3 } }

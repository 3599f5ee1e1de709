summary: Of 51 pairs the cap cuts the one that ranks last, not the one whose name is last.
inputs:
  scores:
    columns: [file_a, file_b, support, occurrences, weighted_support_e12]
    rows: [[a, "f{10..59}", 3, 3, 1], [y, z, 4, 4, 1]]
  scoring: { min_support: 3, scored_events: 4 }
expect:
  completeness: truncated
  omissions: [{ kind: row_limit, omitted_count: 1 }]
  outputs:
    pairs: [{ file_b: z }, { file_b: "f{10..58}" }]
    receipt: { pairs_before_cap: 51, pairs_emitted: 50, cap_bound: true }

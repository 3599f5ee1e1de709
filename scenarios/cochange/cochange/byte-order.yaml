summary: U+E000 sorts before U+1F600, as in UTF-8 and not as in UTF-16, within a pair and between pairs.
fixture:
  commits: [{ write: [z, "\U0001F600", "\uE000"], repeat: 3 }]
expect:
  outputs:
    pairs:
      columns: [file_a, file_b]
      rows: [[z, "\uE000"], [z, "\U0001F600"], ["\uE000", "\U0001F600"]]

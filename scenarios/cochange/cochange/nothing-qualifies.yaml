summary: Two shared commits are one too few, and the finding names the threshold.
fixture: three-pairs
parameters: { rev: second }
expect:
  finding:
    state: MINED_NO_QUALIFYING_RELATIONSHIP
    detail: No two files changed together at least 3 times (--min-support 3) in 2 commits.
  outputs:
    pairs: []

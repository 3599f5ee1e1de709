summary: Two files that each change in half of the commits share a quarter by chance.
fixture:
  commits:
    - { write: [a, b], repeat: 10 }
    - { write: [a], repeat: 10 }
    - { write: [b], repeat: 10 }
    - { write: [c], repeat: 10 }
expect:
  finding: { state: MINED_NO_QUALIFYING_RELATIONSHIP }
  outputs:
    receipt: { chance_pairs: 1 }

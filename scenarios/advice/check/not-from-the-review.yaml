summary: Nothing is learned from the commits under review, though a and b change together in five of them.
fixture:
  commits:
    - { write: { a: "0" } }
    - { write: { b: "0" }, label: fork }
    - { write: [a, b], repeat: 5 }
    - { write: { b: "0" } }
parameters: { base: fork }
expect:
  finding: { state: MINED_NO_QUALIFYING_RELATIONSHIP }
  outputs:
    changed: [{ path: a }]
    basis: { basis_revision: "@fork" }

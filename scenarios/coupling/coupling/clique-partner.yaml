summary: A partner of any one file of a group is listed, whichever file that is.
fixture:
  commits:
    - { write: ["l/f{1..5}.js"], repeat: 10 }
    - { write: [l/f5.js, core.js], repeat: 4 }
expect:
  outputs:
    groups: [{ group: l/f1.js, files: 5 }]
    pairs: [{ file_a: core.js, file_b: l/f5.js, support: 4 }]
    receipt: { grouped_pairs: 10 }

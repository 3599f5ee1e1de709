summary: Twelve files that change as one are a group, not 66 pairs, and their partner is listed once.
fixture:
  commits:
    - { write: ["lang/l{10..21}.json"], repeat: 4 }
    - { write: ["lang/l{10..21}.json", menu.js], repeat: 3 }
expect:
  outputs:
    groups: [{ group: lang/l10.json, files: 12, support: 7, folder: lang }]
    pairs: [{ file_a: lang/l10.json, file_b: menu.js }]

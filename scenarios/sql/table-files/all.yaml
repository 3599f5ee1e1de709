summary: Generated and excluded files stay, and one that was not measured has no lines.
inputs:
  roles:
    columns: [path, role, why, included]
    rows: [[a.js, source, "", true], [gen.js, generated, its mark, false]]
  sizes: [{ path: a.js, lines: 4 }]
expect:
  outputs:
    rows:
      - { path: a.js, role: source, lines: 4, included: true }
      - { path: gen.js, role: generated, lines: null, included: false }

summary: A link under a link checker's comment is counted and not missing. A footnote is no link, and a srcset holds images.
fixture:
  commits:
    - write:
        README.md: |
          <!-- markdown-link-check-disable-next-line -->
          [built](dist/app.js)[^1]

          <picture><source srcset="dark.png 2x"></picture>

          [^1]: Ibid.
parameters: { rev: HEAD }
expect:
  outputs:
    locators:
      columns: [line, target, resolution, why]
      rows:
        - [2, dist/app.js, unsupported, a comment exempts it]
        - [4, dark.png, missing, no such file]
    coverage: { missing: 1, unsupported: 1, exempt: 1 }

summary: Under a site generator's config, a link may leave out .md and start at the site's root. Elsewhere it may not.
fixture:
  commits:
    - write:
        README.md: "[](docs/guide/a)"
        docs/.vitepress/config.js: ""
        docs/guide/a.md: "# build.target\n[](/guide/a#build-target)\n[](./a.html)\n[](/api/)\n[](gone.md)"
parameters: { rev: HEAD, seeds: [.] }
expect:
  outputs:
    locators:
      columns: [source, line, resolution]
      rows:
        - [README.md, 1, missing]
        - [docs/guide/a.md, 2, resolved]
        - [docs/guide/a.md, 3, resolved]
        - [docs/guide/a.md, 4, unsupported]
        - [docs/guide/a.md, 5, missing]

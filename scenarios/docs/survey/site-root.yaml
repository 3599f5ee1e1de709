summary: A link from a site's root never means the README of a folder outside the site, and nor does one with a site's query.
fixture:
  commits:
    - write:
        README.md: "# Top line\n[](/?try=minimal#try-it-out)\n[](/#top-line)\n[](/#gone)"
        lib/README.md: ""
        www/docusaurus.config.ts: ""
        www/docs/a.md: "# A\n[](/#try)\n[](/?x=1#try)\n[](/lib#try)\n[](/docs/a?x=1#a)\n[](/docs/a#gone)\n[](/lib/README.md)"
parameters: { rev: HEAD, seeds: [.] }
expect:
  outputs:
    locators:
      columns: [source, line, resolution]
      rows:
        - [README.md, 2, unsupported]
        - [README.md, 3, resolved]
        - [README.md, 4, missing]
        - [www/docs/a.md, 2, unsupported]
        - [www/docs/a.md, 3, unsupported]
        - [www/docs/a.md, 4, unsupported]
        - [www/docs/a.md, 5, resolved]
        - [www/docs/a.md, 6, missing]
        - [www/docs/a.md, 7, resolved]

summary: Links, images, HTML and paths are found at their own lines. Code blocks and comments hold none.
fixture:
  commits:
    - write:
        src/a.js: ""
        docs/my guide.md: "# Set `up`!\n# Twice\n# Twice\n<a name=Old></a>\n\n[back](/Readme.md)\n"
        Readme.md: |
          ---
          title: "[no](front.md)"
          ---
          [a](docs/my%20guide.md#set-up) and `a span
          of two lines` and [b](<docs/my guide.md#twice-1>),
          [c][ref] and src/a.js, but not and/or.
          `src/b.js` ![](logo.png)

          | x |
          | - |
          | [d](docs/my%20guide.md#thrice) |

          <img src="src/a.js"><!-- <a href="no.md"> -->

          ```
          [no](code.md)
          ```
          https://example.com/x [e](../up) [f](SRC/a.js) `other/project.js` `console.log`

          [ref]: docs/my%20guide.md#old
parameters: { rev: HEAD }
expect:
  outputs:
    locators:
      columns: [source, line, target, resolution]
      rows:
        - [Readme.md, 4, "docs/my%20guide.md#set-up", resolved]
        - [Readme.md, 5, "docs/my guide.md#twice-1", resolved]
        - [Readme.md, 6, "docs/my%20guide.md#old", resolved]
        - [Readme.md, 6, src/a.js, resolved]
        - [Readme.md, 7, logo.png, missing]
        - [Readme.md, 7, src/b.js, missing]
        - [Readme.md, 11, "docs/my%20guide.md#thrice", missing]
        - [Readme.md, 13, src/a.js, resolved]
        - [Readme.md, 18, ../up, unsupported]
        - [Readme.md, 18, SRC/a.js, missing]
        - [Readme.md, 18, "https://example.com/x", external]
        - [Readme.md, 18, other/project.js, unsupported]
        - [docs/my guide.md, 6, /Readme.md, resolved]

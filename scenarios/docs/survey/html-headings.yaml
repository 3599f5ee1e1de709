summary: A heading in HTML gets a slug from its text, and is numbered with those in Markdown. One in a comment or code gets none.
fixture:
  commits:
    - write:
        README.md: |
          [](#html-head)
          [](#html-head-1)
          [](#q--a)
          [](#in-a-line)
          [](#spread)
          [](#hidden)
          [](#quoted)

          <h2>Html Head</h2>

          ## Html Head

          <H3 align="center"><b>Q</b> &amp; A</H3>

          Text <h4>In a `line`</h4> `<h2>Quoted</h2>`

          <h1>

          Spread

          </h1>

          <!-- <h2>Hidden</h2> -->
parameters: { rev: HEAD }
expect:
  outputs:
    locators:
      columns: [target, resolution]
      rows:
        - ["#html-head", resolved]
        - ["#html-head-1", resolved]
        - ["#q--a", resolved]
        - ["#in-a-line", resolved]
        - ["#spread", resolved]
        - ["#hidden", missing]
        - ["#quoted", missing]

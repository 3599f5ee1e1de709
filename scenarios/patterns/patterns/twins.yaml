summary: Nearly the same code from one commit is one lineage.
fixture:
  commits:
    - write:
        a.js: |
          async function getUser(id) {
            try {
              const user = await db.find(id);
              return user;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        b.js: |
          async function getUser(id) {
            try {
              const user = await db.findOne(id);
              return user;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        c.js: |
          async function ping() { return (await fetch(url)).ok; }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    packet: { lineages: 2, copies: 1, twins: 1 }
    hits: { columns: [hit, twin], rows: [["a.js:1", null], ["b.js:1", "a.js:1"], ["c.js:1", null]] }

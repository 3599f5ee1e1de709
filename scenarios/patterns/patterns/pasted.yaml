summary: Five pasted copies are one lineage, whatever their names, comments and layout.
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
          async function load(id) {
            try {
              const u = await db.find(id);
              return u;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        c.js: |
          async function getUser(id) {
            // Again.
            try {
              const user = await db.find(id);
              return user;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        d.js: |
          async function getUser(id) {
            try {
              const user = await db.find(id)
              return user
            } catch (error) {
              log.error(error)
              throw new ApiError(error)
            }
          }
        e.js: |
          async function getUser(id) {
            try {
              const user = await db.find(id);
              return user;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    packet:
      {
        outcome: hypothesis,
        route: no-action,
        exemplars: ["a.js:1"],
        invariants: [],
        holdout: { result: inconclusive },
        copies: 4,
      }

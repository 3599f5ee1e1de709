summary: Copies that were edited later, or as they were pasted, are one lineage with their original.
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
    - write:
        b.js: |
          async function getUser(id) {
            try {
              const user = await db.find(id);
              return user;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        c.js: |
          async function getUser(id) {
            try {
              const user = await db.find(id);
              return user;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
    - write:
        b.js: |
          async function sendMail(to, text) {
            try {
              const sent = await mail.send(to, text, 'html');
              return sent;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
        c.js: |
          async function readBlob(key) {
            try {
              const blob = await store.open(key).bytes();
              return blob;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
    - write:
        d.js: |
          async function getUser(id) {
            try {
              const user = await db.findOne(id);
              return user;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    packet: { outcome: hypothesis, lineages: 1, copies: 3 }

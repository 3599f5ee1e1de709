summary: A copy that was edited and then moved to another file is still one lineage with its original.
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
    - write:
        b.js: "// Moved.\n"
        c.js: |
          async function sendMail(to, text) {
            try {
              const sent = await mail.send(to, text, 'html');
              return sent;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
    - write:
        d.js: |
          async function readBlob(key) {
            try {
              const blob = await store.open(key).bytes();
              return blob;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    hits: { columns: [hit, lineage], rows: [["a.js:1", "a.js:1"], ["c.js:1", "a.js:1"], ["d.js:1", "d.js:1"]] }

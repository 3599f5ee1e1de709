summary: A holdout that lacks one invariant refines the candidate, and the rest is applied back.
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
        d.js: |
          async function ping() {
            try {
              const reply = await fetch(HEALTH);
              return reply;
            } catch (error) {
              throw new ApiError(error);
            }
          }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    packet: { outcome: promote, dropped: ["log.error(_);"], back_application: pass }
  claims:
    - { value: packet.invariants.count, equals: 2 }

summary: A holdout that lacks the candidate leaves a hypothesis.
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
            return fetch(HEALTH);
          }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    packet:
      { outcome: hypothesis, route: no-action, holdout: { source: "d.js:1", result: fail }, back_application: not-run }
  claims:
    - { value: packet.retest, contains: "d.js:1" }

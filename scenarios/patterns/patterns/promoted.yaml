summary: Four independent implementations are promoted. What the pattern demands is no invariant.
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
          async function ping() {
            try {
              const reply = await fetch(HEALTH);
              return reply;
            } catch (error) {
              log.error(error);
              throw new ApiError(error);
            }
          }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    packet:
      outcome: promote
      route: operationalize
      exemplars: ["a.js:1", "b.js:1", "c.js:1"]
      invariants: ["try { … } catch (_) { … }", "log.error(_);", "throw new ApiError(_);"]
      holdout: { source: "d.js:1", result: pass }
      back_application: pass
      recommendation: template
  claims:
    - { value: spans.count, equals: 9 }

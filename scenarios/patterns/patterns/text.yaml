summary: A text finds the functions that have it, once each. What it demands is no invariant, and an import is no hit.
fixture:
  commits:
    - write:
        a.js: |
          import { retry } from './lib.js';
          function a(key) {
            const held = lock.acquire(key);
            retry(() => db.find(key, retry));
            metrics.count(held);
            held.release();
          }
    - write:
        b.js: |
          import { retry } from './lib.js';
          function b(key) {
            const held = lock.acquire(key);
            retry(mail.send, 3, 'html');
            metrics.count(held);
            held.release();
          }
    - write:
        c.js: |
          import { retry } from './lib.js';
          function c(key) {
            const held = lock.acquire(key);
            if (store.isOpen) retry(store.read);
            metrics.count(held);
            held.release();
          }
    - write:
        d.js: |
          import { retry } from './lib.js';
          function d(key) {
            const held = lock.acquire(key);
            for (const url of URLS) retry(url);
            metrics.count(held);
            held.release();
          }
parameters: { pattern: 'retry|metrics\.count', text_regex: true, language: js, rev: HEAD }
expect:
  outputs:
    packet:
      outcome: promote
      exemplars: ["a.js:2", "b.js:2", "c.js:2"]
      invariants: ["const _ = lock.acquire(_);", "_.release();"]
      holdout: { source: "d.js:2", result: pass }
    receipt: { kept: 4, excluded: 4 }

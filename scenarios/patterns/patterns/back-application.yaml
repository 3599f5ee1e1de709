summary: A refinement that leaves too little of each exemplar fails when it is applied back.
fixture:
  commits:
    - write:
        a.js: |
          async function f(x) {
            lock.take(x);
            guard();
            step10(10, '01');
            step11(11, '11');
            step12(12, '21');
          }
        b.js: |
          async function f(x) {
            lock.take(x);
            guard();
            step20(20, '02');
            step21(21, '12');
            step22(22, '22');
          }
        c.js: |
          async function f(x) {
            lock.take(x);
            guard();
            step30(30, '03');
            step31(31, '13');
            step32(32, '23');
          }
        d.js: |
          async function f(x) {
            lock.take(x);
            step40(40, '04');
            step41(41, '14');
            step42(42, '24');
          }
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  outputs:
    packet: { outcome: hypothesis, holdout: { result: pass }, back_application: fail }

summary: A text belongs to the innermost function with a name, else to the innermost without, else to none.
fixture:
  commits:
    - write:
        a.js: |
          // é😀 a.b(
          class A {
            method() { list.map((x) => a.b(x)); }
          }
          test(() => {
            run(() => { a.b(1); });
          });
          const arrow = () => a.b(2);
          function other() { aXb(3); }
parameters: { pattern: "a.b(", text: true, language: js, rev: HEAD }
expect:
  outputs:
    hits:
      columns: [hit, excluded]
      rows: [["a.js:1", it lies in no function], ["a.js:3", null], ["a.js:6", null], ["a.js:8", null]]

summary: A function joins by its whole name, unless it is routine, local, in a test, or one of two in its layer.
fixture:
  repository: false
  repositories:
    api:
      commits:
        - write:
            a.js: |
              function main() { function inner() {} }
              export const slugify = (text) => text;
              class Cart { constructor() {} total() {} }
              function twice() {}
              function fakeUser() {}
            b.js: "function twice() {}"
            a.test.js: "function slugify() {}"
            a.py: "def parse_money(text):\n    pass\ndef __getattr__(name):\n    pass\n"
            a.rs: "fn checksum() {} mod tests { fn it_works() {} }"
            A.java: "class Tax { Tax() {} int rate() { return 1; } int rate(int year) { return 2; } }"
    web:
      commits:
        - write:
            w.ts: |
              function main() { function inner() {} }
              function slugify(text: string) {}
              class Cart { constructor() {} total() {} }
              class Order { total() {} }
              function twice() {}
              function checksum() {}
            test/helpers.js: "function fakeUser() {}"
            w.py: "def parse_money(text):\n    pass\ndef __getattr__(name):\n    pass\n"
            w.rs: "mod tests { fn it_works() {} }"
            W.java: "class Tax { Tax() {} int rate() { return 1; } }"
parameters: { repos: [api, web], join_types: [Function] }
expect:
  outputs:
    joined:
      columns: [type, name, ecosystem, layers]
      rows:
        - [function, Cart.total, npm, "api, web"]
        - [function, Tax.rate, jvm, "api, web"]
        - [function, parse_money, python, "api, web"]
        - [function, slugify, npm, "api, web"]
    receipt: { joined_functions: 4 }

summary: An import confirms a use, also under another name. A parameter, a comment and a string are no uses.
fixture:
  commits:
    - write:
        lib.ts: "export function parse() {}\nexport function other() { parse(); }\n"
        use.ts: |
          import { parse as read } from './lib';
          function load() { read('read'); } // read
          function pass(read) { read(); }
parameters: { rev: HEAD, name: parse }
expect:
  outputs:
    definitions: [{ path: lib.ts, line: 1, kind: function, name: parse }]
    references:
      columns: [path, line, function, evidence]
      rows:
        - [lib.ts, 2, other, inferred]
        - [use.ts, 1, null, observed]
        - [use.ts, 1, null, observed]
        - [use.ts, 2, load, observed]
    uses: [{ path: use.ts, target: lib.ts, evidence: observed, references: 3 }]

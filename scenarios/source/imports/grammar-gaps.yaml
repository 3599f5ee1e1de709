summary: Valid code that the grammars do not know is parsed whole, and its imports are found. A real error is still one.
fixture:
  commits:
    - write:
        a.jsx: |
          import data from './data.json' assert { type: 'json' };
          const a = <a class="x" for={b} href="?a=1&b=2">Q&A <var>n</var><track default /></a>;
          export { a as null };
        b.js: export default <a class="x"/>;
        c.tsx: |
          export { default } from './data.json' with { type: 'json' };
          const a = <a href="?a&b">R&D & more, {b} &</a>;
        d.ts: |
          export type * from './c';
          /** @type {import('./b').T<U>} */
          let a: import('./c').List<import("./b").Item[]>;
          await original<typeof import('./a')>();
          interface A<in T, out U extends T> {
            a: T
            in_reply_to?: U
            abstract: boolean
            (): Promise<T>
            /** Another form. */
            <V>(v: V): V
          }
          declare module 'x' {
            export default function (a: string): void
            global { var b: number }
          }
        e.jsx: <a class="x">
        data.json: "{}"
parameters: { rev: HEAD }
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    files:
      columns: [path, state]
      rows: [[a.jsx, parsed], [b.js, parsed], [c.tsx, parsed], [d.ts, parsed], [e.jsx, recovered]]
    imports:
      columns: [path, line, name, target]
      rows:
        - [a.jsx, 1, ./data.json, data.json]
        - [c.tsx, 1, ./data.json, data.json]
        - [d.ts, 1, ./c, c.tsx]
        - [d.ts, 2, ./b, b.js]
        - [d.ts, 3, ./c, c.tsx]
        - [d.ts, 3, ./b, b.js]
        - [d.ts, 4, ./a, a.jsx]

summary: A skipped error, a token that the parser had to supply, and another language are each visible. An empty file is none.
fixture:
  commits: [{ write: { a.js: "import './e.js';\nfunction f( {", b.ts: "if (a { b }", c.lua: "require 'x'", e.js: "" } }]
parameters: { rev: HEAD }
expect:
  completeness: partial
  omissions: [{ kind: unsupported, omitted_count: 1 }, { kind: malformed_input, omitted_count: 2 }]
  outputs:
    imports: [{ path: a.js, target: e.js }]
    files:
      { columns: [path, state], rows: [[a.js, recovered], [b.ts, recovered], [c.lua, unsupported], [e.js, parsed]] }

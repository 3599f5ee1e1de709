summary: A name imported twice by a file is one row, and a relative or built-in import is no name that others could share.
inputs:
  parsed: [{ path: a.js, language: javascript, state: parsed }]
  facts: []
  packages: []
  imports:
    columns: [path, line, start_byte, end_byte, name, ecosystem, resolution, target, target_package, why, parser]
    rows:
      - [a.js, 1, 0, 1, left-pad, npm, external, null, null, null, any]
      - [a.js, 2, 2, 3, left-pad, npm, external, null, null, null, any]
      - [a.js, 3, 4, 5, ./b, npm, unresolved, null, null, no such file, any]
      - [a.js, 4, 6, 7, events, npm, external, null, null, built in, any]
expect:
  outputs:
    entities: { columns: [type, name], rows: [[file, a.js], [import, left-pad]] }

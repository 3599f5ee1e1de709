summary: When a file moves and leaves a stub at its old path, the history goes with the code.
fixture:
  commits:
    - { write: { index.js: "// Draft.\n" } }
    - write:
        index.js: &code |
          export const host = readSetting('host', 'localhost');
          export const port = readSetting('port', 8080);
          export const retries = readSetting('retries', 3);
          export const timeout = readSetting('timeout', 30_000);
    - { write: { core.js: *code, index.js: "export * from './core.js';\n" } }
expect:
  outputs:
    files: { columns: [path, revisions], rows: [[core.js, 3], [index.js, 1]] }

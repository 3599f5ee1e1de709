summary: The config wins over attributes, and attributes over the rules; an excluded file is labelled, not dropped.
inputs:
  files:
    columns: [path, generated, vendored, documentation]
    rows:
      - [.github/workflows/ci.yml, null, null, null]
      - [CHANGELOG.md, null, null, null]
      - [README.md, null, null, null]
      - [package-lock.json, null, null, null]
      - [package.json, null, null, null]
      - [src/api.test.ts, null, null, null]
      - [src/history.ts, null, null, null]
      - [src/made.ts, true, null, null]
      - [src/mine.ts, true, null, null]
      - [vendor/lib.c, null, null, null]
      - [vendor/ours.c, null, false, null]
  settings: { roles: { source: [src/mine.ts] }, exclude: ["vendor/**"] }
expect:
  outputs:
    roles:
      columns: [path, role, included]
      rows:
        - [.github/workflows/ci.yml, ci, true]
        - [CHANGELOG.md, changelog, true]
        - [README.md, docs, true]
        - [package-lock.json, lockfile, true]
        - [package.json, manifest, true]
        - [src/api.test.ts, test, true]
        - [src/history.ts, source, true]
        - [src/made.ts, generated, true]
        - [src/mine.ts, source, true]
        - [vendor/lib.c, vendored, false]
        - [vendor/ours.c, source, false]

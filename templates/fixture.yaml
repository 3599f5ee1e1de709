# yaml-language-server: $schema=../schemas/fixture.schema.json
schema: adit.fixture.v1
summary: A small history, oldest commit first.
commits:
  - write: [README.md, src/app.js, src/util.js]
  - write: [src/app.js, src/util.js]
  - write: [src/app.js]
    repeat: 2

# yaml-language-server: $schema=../../schemas/scenario.schema.json
schema: adit.scenario.v1
summary: Files are ranked by how many commits changed them.
fixture: NEW_ID
parameters: { top: 2 }
# Work these out from the fixture. Values copied from a run would only repeat its mistakes.
expect:
  outputs:
    files:
      - { path: src/app.js, changes: 4 }
      - { path: src/util.js, changes: 2 }
    receipt: { rows_left_out: 1 }

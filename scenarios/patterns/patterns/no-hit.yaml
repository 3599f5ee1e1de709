summary: With no hit there is a finding, and no packet.
fixture:
  commits:
    - write:
        a.js: |
          x();
parameters: { pattern: "async function $NAME($$$) { $$$ }", language: js, rev: HEAD }
expect:
  finding: { state: MINED_NO_QUALIFYING_RELATIONSHIP }
  outputs:
    hits: []

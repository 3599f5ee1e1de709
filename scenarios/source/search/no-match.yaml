summary: Letter case counts, and no match is a complete, empty answer.
fixture: { commits: [{ write: { a: "Needle\n" } }] }
parameters: { text: needle, rev: HEAD }
expect:
  outputs: { matches: [], receipt: { files_searched: 1 } }

summary: A commit counts once for a folder, a pattern reads the whole message, and a span counts back from the basis.
fixture: team
parameters: { by: "1", message: REGRESS, since: 30d }
expect:
  outputs:
    files: [{ path: ., revisions: 1, added: 0, deleted: 3, lines: 8, matching: 1 }]

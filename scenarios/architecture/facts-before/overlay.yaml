summary: A changed file is as it was, an unchanged one as it is, and an added one is left out.
inputs:
  files: { columns: [path, kind, content_id], rows: [[changed.js, file, "1"], [same.js, file, "2"]] }
  parsed:
    columns: [path, language, state]
    rows: [[added.js, javascript, parsed], [changed.js, javascript, parsed], [same.js, javascript, parsed]]
  old_parsed: [{ path: changed.js, language: javascript, state: recovered }]
  facts: []
  old_facts: []
expect:
  outputs:
    parsed: { columns: [path, state], rows: [[changed.js, recovered], [same.js, parsed]] }

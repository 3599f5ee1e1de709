summary: A file's changes follow it through a rename, and add up to its lines. A binary file has none.
fixture: team
parameters:
  query: >-
    SELECT path, count(*) AS commits, sum(added - deleted) AS net, any_value(lines) AS lines
    FROM changes LEFT JOIN files USING (path) GROUP BY path ORDER BY commits DESC
expect:
  text:
    format: csv
    equals: |
      path,commits,net,lines
      app.js,6,8,8
      gone.js,2,0,
      lib/util.js,2,2,2
      .mailmap,1,1,1
      logo.png,1,,

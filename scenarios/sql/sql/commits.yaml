summary: Every commit but the merge is there, a bot's too, under the person that the mailmap names.
fixture: team
parameters:
  query: SELECT author, time::DATE AS day, role, fix, nth, age FROM commits ORDER BY time
expect:
  outputs:
    rows:
      columns: [author, day, role, fix, nth]
      rows:
        - [Ann, "2020-01-06", ordinary, false, 1]
        - [Ann, "2020-01-07", move, false, 2]
        - [Ann, "2020-01-08", ordinary, true, 3]
        - [Bob, "2020-02-03", ordinary, false, 1]
        - [Bob, "2021-03-01", ordinary, false, 2]
        - ["tidy[bot]", "2021-03-02", bot, false, 1]
        - [Bob, "2021-03-11", ordinary, false, 3]

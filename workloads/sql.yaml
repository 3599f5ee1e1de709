# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: sql
revision: 1
summary: Answer any other question with one SQL query.
group: History
examples:
  - adit sql
  - adit sql "SELECT author, count(*) AS fixes FROM commits WHERE fix GROUP BY author ORDER BY fixes DESC LIMIT 10"
  - adit sql "FROM files WHERE role = 'test'" --format csv

include: [sql]
arguments: [query]

parameters:
  query: { doc: "One statement that only reads, in DuckDB's SQL. Without it, the tables are listed." }

nodes:
  columns:
    operation: table-columns@1
  sql:
    operation: sql-query@1
    inputs: { columns: columns.rows }
    with:
      query: $query
      otherwise: SELECT table_name AS "table", column_name AS "column", type, meaning FROM columns ORDER BY position

outputs:
  rows: sql.rows

views:
  headline:
    - { when: parameters.query, text: "{rows.count|row|rows}." }
    - { unless: parameters.query, text: "A query can read these tables. They set nothing aside: filter by role." }
  notes:
    - unless: parameters.query
      text: >-
        A commit to over 50 files makes no new row in pairs. docs/reference/sql.md has ten
        queries to start from.

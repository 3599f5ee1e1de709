summary: Rows keep the query's order, and those that tie go by their columns before the limit applies.
parameters: { query: "SELECT name, n FROM mine ORDER BY n DESC LIMIT 3" }
inputs:
  mine: { columns: { id: int, name: text, n: int }, rows: [[1, z, 1], [2, y, 5], [3, b, 1], [4, a, 1]] }
expect:
  text: { format: csv, equals: "name,n\ny,5\na,1\nb,1\n" }

summary: A result that differs from the stated columns is an error.
parameters: { query: SELECT 1.5 AS n, columns: [{ name: n, type: int }] }
expect: { error: '"n" is float, and not int' }

summary: A column that is not there is an error at plan time.
parameters: { columns: [pth] }
inputs:
  rows: { columns: { path: path }, rows: [] }
expect:
  error: unknown column "pth"

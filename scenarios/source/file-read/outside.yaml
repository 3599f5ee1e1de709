summary: A workload cannot read a file outside the repository.
parameters: { file: ../secret }
expect:
  error: lies outside the repository

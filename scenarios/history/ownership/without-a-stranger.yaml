summary: A name that nobody has is an error.
fixture: team
parameters: { without: Bobb }
expect: { error: no author goes by "Bobb" }

summary: Suggestions that rest on names alone are not an observed relationship.
fixture: service
parameters: { paths: [api.test.js] }
expect:
  finding: { state: MINED_NO_QUALIFYING_RELATIONSHIP }
  claims:
    - { every: suggestions.inferred, equals: true }

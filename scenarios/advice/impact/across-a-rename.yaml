summary: Four co-changes that span a rename are four; a gone file is not suggested, and a like name is inferred.
fixture: service
parameters: { paths: [api.js], top: 2 }
expect:
  finding: { state: QUALIFYING_RELATIONSHIP_OBSERVED }
  outputs:
    suggestions:
      columns: [path, because_path, support, changes, confidence_permille, inferred, role]
      rows: [[schema.js, api.js, 4, 5, 800, false, source], [api.test.js, api.js, 0, 5, 0, true, test]]

summary: A repository with no commits is not mined.
fixture: { commits: [] }
expect:
  completeness: unavailable
  omissions: [{ kind: provider_unavailable }]
  finding: { state: NOT_MINED, reason: NO_COMMITS }

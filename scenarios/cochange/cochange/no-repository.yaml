summary: A plain folder is not mined.
fixture: { repository: false }
expect:
  completeness: unavailable
  omissions: [{ kind: provider_unavailable }]
  finding: { state: NOT_MINED, reason: NO_REPOSITORY }

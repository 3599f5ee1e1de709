summary: A document past the depth is unknown, so a link to its heading is neither resolved nor missing.
fixture:
  commits: [{ write: { README.md: "[](a.md)", a.md: "[](b.md#x)", b.md: "[](nowhere.md)", c.md: "" } }]
parameters: { rev: HEAD, depth: 1 }
expect:
  completeness: truncated
  omissions: [{ kind: depth_limit, omitted_count: 1 }]
  outputs:
    missing: []
    frontier: [{ source: a.md, resolution: unsupported }]
    regions:
      columns: [path, state, why]
      rows:
        [[README.md, surveyed, null], [a.md, surveyed, null], [b.md, unknown, past_bound], [c.md, unknown, not_linked]]

summary: When a shallow clone is allowed, its boundary is pinned too.
fixture:
  commits: [{ write: [a] }, { write: [a], label: edge }, { write: [a], label: tip }]
  shallow_at: edge
parameters: { allow_shallow: true }
expect:
  outputs:
    source: { commit: "@tip", shallow_boundary: ["@edge"] }

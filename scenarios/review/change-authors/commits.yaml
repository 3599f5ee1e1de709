summary: The authors and co-authors of the commits since the start, and not of the start itself.
fixture:
  commits:
    - { author: "Ann <ann@example.com>", write: [a], label: fork }
    - { author: "Bob <bob@example.com>", write: [a], message: "Fix\n\nCo-authored-by: Cy <cy@example.com>", label: tip }
parameters: { base: fork }
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  start: { commit: "@fork", object_format: sha1, shallow_boundary: [] }
expect:
  outputs:
    authors: { contacts: ["Bob <bob@example.com>", "Cy <cy@example.com>"], user_unknown: false }

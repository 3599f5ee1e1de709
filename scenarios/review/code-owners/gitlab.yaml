summary: Each section decides for itself, has default owners and exclusions, and joins another of its name.
fixture:
  commits:
    - label: tip
      write:
        .gitlab/CODEOWNERS: |
          * @all
          ^[Docs][2] @writers
          *.md
          !/draft.md
          [Back end] @backend
          db/schema.rb
          [DOCS]
          /README.md @lead
inputs:
  source: { commit: "@tip", object_format: sha1, shallow_boundary: [] }
  blobs: { partial_clone: null }
  changes: { columns: [path, status], rows: [[README.md, M], [a.md, M], [draft.md, M], [x/db/schema.rb, M]] }
expect:
  outputs:
    owned:
      columns: [path, line, owner, section, optional]
      rows:
        - [README.md, 1, "@all", null, false]
        - [README.md, 8, "@lead", Docs, false]
        - [a.md, 1, "@all", null, false]
        - [a.md, 3, "@writers", Docs, true]
        - [draft.md, 1, "@all", null, false]
        - [x/db/schema.rb, 1, "@all", null, false]
        - [x/db/schema.rb, 6, "@backend", Back end, false]

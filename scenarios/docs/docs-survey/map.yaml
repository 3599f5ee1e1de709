summary: A document contains its headings, a heading those below it, and a link refers to the heading that it names.
fixture:
  commits: [{ label: tip, write: { "README.md": "# A\n## B\n[b](#b) <https://example.com>\n" } }]
inputs:
  corpus: { commit: "@tip", object_format: sha1, max_file_bytes: 1000 }
  files:
    - { path: README.md, kind: file, content_id: "b5db6c8b9269fd8fe90369e81c373eeb544d0a98" }
expect:
  graph: { nodes: anchors, edges: edges, id: id, from: from, to: to }
  outputs:
    anchors:
      columns: [id]
      rows: [["file:README.md"], ["heading:README.md#a"], ["heading:README.md#b"], ["url:https://example.com"]]
    edges:
      columns: [from, to, kind]
      rows:
        - ["file:README.md", "heading:README.md#a", contains]
        - ["file:README.md", "heading:README.md#b", references]
        - ["file:README.md", "url:https://example.com", references]
        - ["heading:README.md#a", "heading:README.md#b", contains]

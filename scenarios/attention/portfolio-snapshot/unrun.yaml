summary: What needs an argument is not waited for. Rules count once the config has some, and its seeds replace the wider survey.
fixture:
  repository: false
  work_tree:
    unstaged:
      .adit/config.yaml: "rules: [{ id: a, acyclic: src }]\nworkloads: { survey: { seeds: [docs] } }\n"
expect:
  outputs:
    unrun:
      columns: [command]
      rows: [[adit check], [adit orphaned], [adit rules], [adit survey], [adit worsening]]

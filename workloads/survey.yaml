# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: survey
revision: 1
summary: List the links and paths in the docs that point at nothing.
group: Source
examples:
  - adit survey
  - adit survey . --fail --format github
  - adit survey --against last

parameters:
  seeds:
  depth:
  fail: { type: bool, default: false, doc: Exit 2 if a target is missing. }
  max_file_bytes:
arguments: [seeds]

nodes:
  snapshot:
    operation: source-snapshot@1
    with: { contents: docs, max_file_bytes: $max_file_bytes }
  survey:
    operation: docs-survey@1
    inputs: { corpus: snapshot.corpus, files: snapshot.files }
    with: { seeds: $seeds, depth: $depth }

outputs:
  locators: survey.locators
  missing: survey.missing
  frontier: survey.frontier
  anchors: survey.anchors
  edges: survey.edges
  regions: survey.regions
  coverage: survey.coverage
  corpus: snapshot.corpus

fail_when: { output: missing, when: fail }

work:
  - output: missing
    key: [source, target]
    summary: "{source} points at {target}: {why}."
    actions: ["Correct or remove the link or path.", "Or add what it points at."]
    priority: 60
    cost: 1
    path: source
    line: line
refresh: { also_with: { seeds: [.] } }

views:
  show: missing
  headline:
    - { when: parameters.seeds, unless: coverage.seeds, text: "Nothing was surveyed: there is no Markdown file." }
    - unless: [coverage.seeds, parameters.seeds]
      text: "Nothing was surveyed: there is no README.md or AGENTS.md. Give the path . to start from every Markdown file."
    - when: missing
      text: "{missing.count|link or path points|links and paths point} at nothing, in {coverage.surveyed|document|documents}."
    - when: coverage.seeds
      unless: missing
      text: "No missing target in {coverage.surveyed|document|documents}."
  tables:
    missing:
      columns:
        - { label: Where, cell: "{source}:{line:plain}" }
        - label: Points at
          kind: prose
          cell: ["{target} ({why:words})", { when: near_match, text: "- did you mean {near_match}?" }]
  annotations: { rule: missing-target, path: source, line: line, message: "{target} points at nothing: {why:words}." }
  graph:
    edges: edges
    from: from
    to: to
    label: "{kind:words}"
    directed: true
    weight: weight
    nodes: { output: anchors, id: id, every: true }
  notes:
    - when: coverage.seeds
      kind: detail
      text: "Resolved {coverage.resolved}. Recorded {coverage.external|URL|URLs}, and fetched none."
    - when: coverage.unsupported
      left_out: "{coverage.unsupported|link|links} that adit cannot check"
      text: "Could not check {coverage.unsupported}; --select frontier says why."
    - when: coverage.exempt
      kind: detail
      text: "Of those, {coverage.exempt|is|are} exempt by a link checker's comment."
    - when: [coverage.seeds, coverage.not_linked]
      left_out: "{coverage.not_linked|unlinked document|unlinked documents}"
      text: "Nothing here leads to {coverage.not_linked|other Markdown file|other Markdown files}; give the path . to read them all."
    - { kind: detail, when: corpus.commit, text: "Read {corpus.commit:short}." }
    - { kind: detail, unless: corpus.commit, text: "Read the work tree, less what git ignores." }
  report:
    pictures:
      - {
          kind: graph,
          title: Survey,
          from: survey.routes,
          most: 70,
          roles: { from: source, to: target, weight: links, mark: resolution },
          highlight: missing,
        }
      - {
          kind: table,
          title: Missing targets,
          from: survey.missing,
          most: 2000,
          roles: { path: source },
          columns: [line, target, why, near_match],
        }
      - { kind: table, title: Surveyed documents, from: survey.regions, most: 2000 }

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: tests
revision: 1
summary: List the tests that your change most likely affects.
group: Everyday
examples:
  - adit tests
  - adit tests | xargs -r npx vitest run
  - adit tests --base origin/main --top all

include: [change]
arguments: [paths]

parameters:
  paths:
  staged:
  base:
  top:

# The code is read as it was before the change. That names every unchanged user, and parses no uncommitted text.
nodes:
  tree:
    operation: source-tree@1
    inputs: { source: start.source }
    with: { contents: code }
  parse:
    operation: source-parse@1
    inputs: { corpus: tree.corpus, files: tree.files }
  link:
    operation: imports-resolve@1
    inputs: { corpus: tree.corpus, files: tree.files, facts: parse.facts, parsed: parse.parsed }
  symbols:
    operation: symbols-link@1
    inputs: { corpus: tree.corpus, files: tree.files, facts: parse.facts, imports: link.imports, members: link.members }
  rank:
    operation: test-rank@1
    inputs:
      source: start.source
      blobs: blobs.blobs
      touches: earlier.touches
      labels: earlier.labels
      names: earlier.names
      ids: earlier.ids
      landings: earlier.landings
      new_touches: history.touches
      new_labels: history.labels
      new_names: history.names
      new_ids: history.ids
      new_landings: history.landings
      settings: config.settings
      versions: pending.versions
      files: tree.files
      imports: link.imports
      members: link.members
      definitions: symbols.definitions
      references: symbols.references
    with: { paths: $paths, top: $top }

outputs:
  tests: rank.tests
  unreached: rank.unreached
  suite: rank.suite
  changed: pending.changes
  receipt: rank.receipt

finding:
  found:
    - "Run {receipt.shown} of {receipt.suite|test file|test files} first. This is an order to run them in, not a proof."
  empty:
    - {
        unless: [receipt.changed_files, parameters.paths, parameters.staged, parameters.base],
        text: "No file has changed.",
      }
    - { when: parameters.staged, unless: [receipt.changed_files, parameters.paths], text: "No change is staged." }
    - when: parameters.base
      unless: [receipt.changed_files, parameters.paths, parameters.staged]
      text: "No commit since {parameters.base} changes a file. Without --base, your uncommitted edits are the change."
    - { when: parameters.paths, unless: receipt.changed_files, text: "No file has changed within {parameters.paths}." }
    - when: receipt.changed_files
      unless: receipt.suite
      text: "adit cannot judge this change: it found no test file."
    - when: [receipt.changed_files, receipt.suite]
      text: "Nothing leads from this change to a test. That is not a proof that none can fail."

views:
  lines:
    paths: { output: tests, column: path, piped: true }
  headline:
    - when: [unreached, receipt.suite]
      text: "Cannot judge {unreached.count|changed file|changed files} with no known test."
    - when: [receipt.build_files, receipt.suite]
      text: "{receipt.build_files|file|files} of the build changed, which can affect any test."
  tables:
    tests:
      columns:
        - { label: Test, cell: "{path}" }
        - { label: Why, cell: ["{reason:words}", { when: inferred, text: (inferred) }] }
    unreached:
      columns: [{ label: Changed file with no known test, cell: "{path}" }]
  notes:
    - { when: unreached, kind: advice, text: "--select unreached lists the files with no known test." }

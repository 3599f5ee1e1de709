# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: impact
revision: 2
summary: List what else may need a change, for files or for your change.
group: Everyday
examples:
  - adit impact src/server.ts
  - adit impact src/auth/ README.md --top 5
  - adit impact --staged

include: [change, set-aside, grouping, main-line]

parameters:
  paths:
  top:
arguments: [paths]

nodes:
  pending:
    operation: git-pending@1
    with: { instead: $paths }
  absent:
    operation: paths-absent@1
    with: { paths: $paths }
  rank:
    operation: impact-rank@3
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
      absent: absent.absent
    with: { paths: $paths, top: $top }

outputs:
  suggestions: rank.suggestions
  query: rank.query
  receipt: rank.receipt

finding:
  when: receipt.observed
  found:
    - "{receipt.shown|file|files} may need a change too, most likely first."
  empty:
    - unless: [query, parameters.paths]
      text: "No file has changed. Name some files to ask about them."
    - when: query
      unless: parameters.paths
      text: "No other file shares a commit or a leftover with this change."
    - when: parameters.paths
      unless: [receipt.changes, basis.window_truncated]
      text: "There is no history yet for {parameters.paths}."
    - when: [parameters.paths, basis.window_truncated]
      unless: receipt.changes
      text: "No commit within --window {parameters.window} changed {parameters.paths}."
    - when: [parameters.paths, receipt.changes]
      text: >-
        No file that exists now, and may be shown, shares even one of the last 100 changes to {parameters.paths}.
    - when: receipt.hidden_by_config
      text: "The config's include, exclude or quiet hid {receipt.hidden_by_config|file|files}."
    - when: receipt.commits_set_aside
      text: "That is without the commits that were set aside."
    - when: receipt.inferred
      text: "The suggestions below are inferred, not observed."

views:
  headline:
    - { each: query, when: renamed_from, text: "{renamed_from} is now {path}." }
    - { each: query, when: [is_new, receipt.changes], text: "{path} has no history yet." }
    - { each: query, when: near_match, text: "If {path} is not new, did you mean {near_match}?" }
  tables:
    suggestions:
      columns:
        - label: Likely
          cell:
            - { when: parameters.paths, text: "{weight_permille:percent}" }
            - { unless: parameters.paths, text: "{likelihood_permille:percent}" }
        - label: File
          cell:
            - { when: line, text: "{path}:{line:plain}" }
            - { unless: line, text: "{path}" }
        - label: Why
          cell:
            - { when: inferred, text: "Inferred:" }
            - "{reason:words}."
            - { kind: detail, when: function, unless: uses, text: "Look in {function:code}." }
            - { kind: detail, when: uses, text: "Look in {function:code}, which mentions {uses:code}." }
            - { kind: detail, when: heading, text: 'Under "{heading:words}".' }
            - { kind: detail, when: example_commit, text: 'As in {example_commit:short} "{example_subject:words}".' }
  notes:
    - when: [suggestions, parameters.paths]
      kind: detail
      text: Likely is a file's share of the changes, of which recent and small ones count most.
    - when: [receipt.observed, receipt.hidden_by_config]
      left_out: "{receipt.hidden_by_config|file|files} by config"
      text: "The config hid {receipt.hidden_by_config|file|files}."
    - when: receipt.observed
      kind: advice
      text: "`adit why A B` lists the commits behind a pair."

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: impact
revision: 1
summary: List the files most likely to need a change with these.
group: Everyday
examples:
  - adit impact src/server.ts
  - adit impact src/auth/ README.md --top 5

include: [anchored-history, set-aside, grouping, main-line]

parameters:
  paths:
  top:
arguments: [paths]

nodes:
  absent:
    operation: paths-absent@1
    with: { paths: $paths }
  rank:
    operation: impact-rank@2
    inputs:
      source: resolve.source
      touches: earlier.touches
      labels: earlier.labels
      names: earlier.names
      new_touches: history.touches
      new_labels: history.labels
      new_names: history.names
      settings: config.settings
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
    - unless: [receipt.changes, basis.window_truncated]
      text: "There is no history yet for {parameters.paths}."
    - when: basis.window_truncated
      unless: receipt.changes
      text: "No commit within --window {parameters.window} changed {parameters.paths}."
    - when: receipt.changes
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
        - { label: File, cell: "{path}" }
        - label: Changed in
          cell:
            - { unless: inferred, text: "{support} of the last {changes|change|changes} to {because_path}" }
            - { when: [inferred, alike], text: "none; inferred from the name or folder of {because_path}" }
            - { when: inferred, unless: alike, text: "none; inferred from how often it changes" }
  notes:
    - when: receipt.left_out
      text: Recent, small changes weigh most.
    - when: [receipt.observed, receipt.hidden_by_config]
      text: "The config hid {receipt.hidden_by_config|file|files}."
    - when: receipt.observed
      text: "`adit why A B` lists the commits behind a pair."

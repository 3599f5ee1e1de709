# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: check
revision: 1
summary: Warn of files that your change has likely forgotten.
group: Everyday
examples:
  - adit check
  - adit check --staged --fail
  - adit check --base origin/main --format github

include: [anchored-history, set-aside, main-line]

parameters:
  staged:
  base:
  fail: { type: bool, default: false, doc: Exit 2 if there is a warning. }

nodes:
  # History is read from the merge base, so nothing is learned from the commits under review.
  start:
    operation: git-merge-base@1
    inputs: { source: resolve.source }
    with: { base: $base, allow_shallow: $allow_shallow }
  pending:
    operation: git-pending@1
    inputs: { source: resolve.source, start: start.source }
    with: { staged: $staged, base: $base }
  anchor:
    operation: history-anchor@1
    inputs: { source: start.source }
  history:
    operation: history-tail@1
    inputs: { source: start.source }
  warn:
    operation: omission-check@2
    inputs:
      source: start.source
      touches: earlier.touches
      labels: earlier.labels
      names: earlier.names
      new_touches: history.touches
      new_labels: history.labels
      new_names: history.names
      settings: config.settings
      pending: pending.changes

outputs:
  warnings: warn.warnings
  changed: pending.changes
  receipt: warn.receipt

fail_when: { output: warnings, when: fail }

work:
  - output: warnings
    key: [path]
    summary: "{path} may be missing from the change to {because_path}: it was in {support} of the last {changes|change|changes}."
    actions: ["Change {path} too, if it needs it.", "Or list the pair under `quiet` in .adit/config.yaml."]
    priority: 70
    cost: 2
    path: path

finding:
  found:
    - "{warnings.count|file|files} may be missing from this change to {receipt.changed_files|file|files}."
  empty:
    - unless: changed
      text: "Nothing to check:"
    - { when: parameters.staged, unless: changed, text: "no change is staged." }
    - {
        when: parameters.base,
        unless: changed,
        text: "no commit since {parameters.base} changes a file. Without --base, your uncommitted edits are checked.",
      }
    - { unless: [changed, parameters.staged, parameters.base], text: "no file has changed." }
    - when: changed
      unless: receipt.hidden_by_config
      text: >-
        No likely omission in {receipt.changed_files|changed file|changed files} ({receipt.files_with_history} with
        history): the best score is {receipt.best_score_permille}, and the threshold {receipt.threshold_permille} of 1,000.
    - when: receipt.hidden_by_config
      text: "No warning is left: the config's include, exclude or quiet hid {receipt.hidden_by_config}."

views:
  tables:
    warnings:
      columns:
        - { label: Not changed, cell: "{path}" }
        - { label: But changed in, cell: "{support} of the last {changes|change|changes} to {because_path}" }
  annotations:
    rule: likely-omission
    path: because_path
    message: "{path} is not in this change, but was in {support} of the last {changes|change|changes} to {because_path}."
  notes:
    - when: warnings
      text: >-
        The threshold, {receipt.threshold_permille} of 1,000, was set from
        {receipt.calibration_commits|earlier commit|earlier commits}. To silence a pair, list it under `quiet` in the config.

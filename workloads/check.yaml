# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: check
revision: 2
summary: Say what your change has likely forgotten, where and why.
group: Everyday
examples:
  - adit check
  - adit check --hook --fail
  - adit check --base origin/main --format github

include: [change, set-aside, main-line]

arguments: [paths]

parameters:
  paths:
  staged:
  base:
  hook:
  dismiss:
  features:
  fail: { type: bool, default: false, doc: Exit 2 if there is a warning. }

nodes:
  start:
    operation: git-merge-base@1
    with: { hook: $hook }
  pending:
    operation: git-pending@1
    with: { hook: $hook, dismiss: $dismiss }
  warn:
    operation: omission-check@3
    inputs:
      source: pending.before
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
      review: pending.review
    with: { paths: $paths, features: $features }

outputs:
  warnings: warn.warnings
  hints: warn.hints
  leftovers: warn.leftovers
  changed: pending.changes
  features: warn.features
  receipt: warn.receipt

fail_when: { output: warnings, when: fail }
hook_when: hook

work:
  - output: warnings
    key: [path]
    summary: "{path} may need a change: it {reason:words}."
    actions:
      ["Change {path} too, if it needs it.", "Or list it with {because_path} under `quiet` in .adit/config.yaml."]
    priority: 70
    cost: 2
    path: path
    line: line
    of_change: true

finding:
  found:
    - "This change to {receipt.changed_files|file|files} may have forgotten {warnings.count|file|files}."
  empty:
    - unless: changed
      text: "Nothing to check:"
    - { when: receipt.passed, text: "a hook lets this {receipt.passed:words} through." }
    - { when: parameters.staged, unless: [changed, receipt.passed], text: "no change is staged." }
    - when: parameters.base
      unless: [changed, parameters.staged, receipt.passed]
      text: "no commit since {parameters.base} changes a file. Without --base, your uncommitted edits are checked."
    - { unless: [changed, parameters.staged, parameters.base, receipt.passed], text: "no file has changed." }
    - when: receipt.is_cosmetic
      text: "No warning: only comments, white space or file modes changed."
    - when: receipt.cannot_judge
      unless: [receipt.hidden_by_config, receipt.dismissed]
      text: "adit cannot judge this change: it found no leftover, and no changed file has enough history."
    - when: changed
      unless: [receipt.is_cosmetic, receipt.cannot_judge, receipt.hidden_by_config, receipt.dismissed]
      text: "No warning for {receipt.changed_files|changed file|changed files}. That is no all-clear: most omissions raise none."
    - when: receipt.hidden_by_config
      text: "No warning is left: the config's include, exclude or quiet hid {receipt.hidden_by_config}."
    - when: receipt.dismissed
      unless: receipt.hidden_by_config
      text: "No warning is left."

views:
  headline:
    - { when: [changed, parameters.paths], text: "Only what its changes within {parameters.paths} call for is shown." }
    - when: receipt.unjudged_files
      unless: [warnings, receipt.cannot_judge]
      text: "It cannot judge {receipt.unjudged_files|file|files} with too little history."
    - when: receipt.rules_only
      text: "A change this large is checked only for leftovers and habits."
  tables:
    warnings:
      columns:
        - &place
          label: Look at
          cell:
            - { when: line, text: "{path}:{line:plain}" }
            - { unless: line, text: "{path}" }
        - &why
          label: Why
          kind: prose
          cell:
            - "{reason:words}."
            - { when: function, text: "Look in {function:code}." }
            - { when: heading, text: 'Under "{heading:words}".' }
            - { kind: detail, when: example_commit, text: 'As in {example_commit:short} "{example_subject:words}".' }
    hints:
      title: Also worth a look
      columns: [{ label: Likely, cell: "{likelihood_permille:percent}" }, *place, *why]
  annotations:
    rule: likely-omission
    path: review_path
    line: review_line
    related: { path: path, line: line }
    key: [path, because_path]
    message: "{path} may need a change too: it {reason:words}."
    help: >-
      Change the file that the warning names, if it needs it. If not, add the trailer "Adit-Dismiss: PATH" to a commit of
      this change, or list the pair under "quiet" in .adit/config.yaml.
  notes:
    - when: [warnings, parameters.hook]
      text: "To commit anyway, put ADIT_DISMISS=PATH before `git commit`."
    - when: warnings
      kind: detail
      text: "To silence a pair for good, list it under `quiet` in .adit/config.yaml."
    - when: receipt.dismissed
      left_out: "{receipt.dismissed|dismissed warning|dismissed warnings}"
      text: "Dismissed {receipt.dismissed|warning|warnings} for this change."
    - when: [warnings, receipt.hidden_by_config]
      left_out: "{receipt.hidden_by_config|warning|warnings} by config"
      text: "The config hid {receipt.hidden_by_config|warning|warnings}."
    - when: receipt.unread_files
      left_out: "{receipt.unread_files|binary or large file|binary or large files}"
      text: "Did not read {receipt.unread_files|changed file|changed files}, binary or over 1 MiB."

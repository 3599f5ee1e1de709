# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: review
revision: 1
summary: "Review your change: what it forgot, its tests and its reviewers."
group: Everyday
examples:
  - adit review
  - adit review --base origin/main --format markdown
  - adit review --base origin/main --fail --format github

include: [change, rules]
uses: { check, tests, reviewers }
arguments: [paths]

parameters:
  paths: { doc: "Only the part of the change that lies within these files and folders. Default: all." }
  staged: { doc: "Take what is staged as the change. With --base, the commits since count too." }
  base: { doc: Take the commits since the merge base with this revision as the change. }
  top: { default: 5, doc: How many tests and reviewers to list. }
  fail: { type: bool, default: false, doc: "Exit 2 if a file may be missing, or an import newly breaks a rule." }

nodes:
  rules_sides:
    operation: change-sides@1
    with: { as_check: true }
  complexity:
    operation: function-change@1
    inputs: { source: start.source, versions: pending.versions, settings: config.settings }
    with: { paths: $paths }
  gather:
    operation: review-findings@1
    inputs: { violations: rules_check.violations, warnings: check.warnings, functions: complexity.functions }

outputs:
  findings: gather.findings
  warnings: check.warnings
  hints: check.hints
  leftovers: check.leftovers
  functions: complexity.functions
  violations: rules_check.violations
  tests: tests.tests
  reviewers: reviewers.reviewers
  owners: reviewers.owners
  changed: check.changed
  check: check.receipt
  suite: tests.receipt

fail_when: [{ output: warnings, when: fail }, { output: violations, when: fail }]

finding:
  found:
    - "This change to {changed.count|file|files} has {findings.count|thing|things} to look at."
  empty:
    - unless: [changed, parameters.staged, parameters.base]
      text: "Nothing to review: no file has changed. To review your commits, name the branch that they left with --base."
    - when: parameters.staged
      unless: changed
      text: "Nothing to review: no change is staged. Without --staged, your uncommitted edits are reviewed."
    - when: parameters.base
      unless: [changed, parameters.staged]
      text: "Nothing to review: no commit since {parameters.base} changes a file. Without --base, your uncommitted edits are reviewed."
    - when: changed
      text: "Nothing stands out in {changed.count|changed file|changed files}. That is no all-clear."

views:
  sections: true
  headline:
    - { when: [changed, parameters.paths], text: "Only what its changes within {parameters.paths} call for is shown." }
    - when: check.cannot_judge
      unless: warnings
      text: Its files have too little history to say what may be missing.
  tables:
    findings:
      columns:
        - { label: Level, cell: "{level:words}" }
        - &place
          label: Where
          cell: [{ when: line, text: "{path}:{line:plain}" }, { unless: line, text: "{path}" }]
        - { label: What, cell: "{message:words}" }
    warnings:
      title: May be missing
      most: 10
      columns:
        - *place
        - { label: Why, cell: ["{reason:words}.", { when: function, kind: detail, text: "Look in {function:code}." }] }
    functions:
      title: More complex
      most: 5
      columns:
        - label: Function
          cell: [{ when: scope, text: "{scope:code}.{name:code}" }, { unless: scope, text: "{name:code}" }]
        - label: Complexity
          cell:
            - { when: complexity_before, text: "{complexity_before} to {complexity}" }
            - { unless: complexity_before, text: "new, {complexity}" }
        - *place
    violations:
      title: Newly broken rules
      most: 10
      columns:
        - { label: Rule, cell: "{rule}" }
        - *place
        - label: Imports
          cell: [{ unless: target_package, text: "{target}" }, { when: target_package, text: "{name}" }]
    tests:
      title: Tests to run first, which is no proof that others pass
      columns:
        - { label: Test, cell: "{path}" }
        - { label: Why, cell: ["{reason:words}", { when: inferred, text: (inferred) }] }
    reviewers:
      title: Who could review it
      columns:
        - { label: Reviewer, cell: ["{author}", { when: inferred, text: (inferred) }] }
        - { label: Files known, cell: "{files}" }
        - { label: Commits to them, cell: "{revisions}" }
    owners:
      title: CODEOWNERS
      most: 3
      columns: [{ label: Owner, cell: "{owner}" }, { label: Files owned, cell: "{files}" }]
  annotations:
    rule: "{rule}"
    level: level
    path: path
    line: line
    related: { path: related_path, line: related_line }
    key: [path, subject]
    message: "{message:words}"
    help: "`adit check`, `adit rules` and `adit functions` give the evidence, and say how to silence a finding."
  notes:
    - when: check.hidden_by_config
      left_out: "{check.hidden_by_config|warning|warnings} by the config"
      text: "The config hid {check.hidden_by_config|warning|warnings}."
    - when: check.dismissed
      left_out: "{check.dismissed|dismissed warning|dismissed warnings}"
      text: "Dismissed {check.dismissed|warning|warnings} for this change."
    - when: check.unread_files
      left_out: "{check.unread_files|binary or large file|binary or large files}"
      text: "Did not read {check.unread_files|changed file|changed files}, binary or over 1 MiB."

# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: rules
revision: 1
summary: Find the imports that break your architecture's rules.
group: Source
examples:
  - adit rules
  - adit rules --base origin/main --fail --format github
  - adit rules --staged --fail

include: [rules]

arguments: [paths]

parameters:
  paths:
  base:
  staged:
  fail: { type: bool, default: false, doc: Exit 2 if an import breaks a rule. }

nodes:
  rules:
    operation: rules-read@1

outputs:
  violations: rules_check.violations
  old: rules_check.old
  unchecked: rules_check.unchecked
  unmatched: rules_check.unmatched
  rules: rules_check.rules
  receipt: rules_check.receipt
  sides: rules_sides.sides

fail_when: { output: violations, when: fail }

work:
  - output: violations
    key: [rule, path, target]
    summary: "{path} imports {target}, which breaks the rule {rule}."
    actions: [Remove the import., "Or allow it with `except`, under the rule in .adit/config.yaml."]
    priority: 65
    cost: 3
    path: path
    line: line
  - output: unmatched
    key: [rule, key, glob]
    summary: "In the rule {rule}, {glob} matches no file."
    actions: [Correct or remove the glob in .adit/config.yaml.]
    priority: 65
    cost: 1
refresh: { when_config: rules }

finding:
  found:
    - unless: sides.before
      text: "{violations.count|import breaks|imports break} {receipt.broken} of {receipt.rules|rule|rules}."
    - when: sides.before
      text: "{violations.count|import newly breaks|imports newly break} {receipt.broken} of {receipt.rules|rule|rules}."
  empty:
    - unless: receipt.rules
      text: >-
        Nothing was checked, since .adit/config.yaml has no rules. List them under "rules:", each with an id, and either
        from and not_to, or acyclic.
    - when: receipt.rules
      unless: receipt.files
      text: "Nothing was checked, since no rule matches a file of code."
    - when: receipt.files
      unless: sides.before
      text: "Found no break of {receipt.rules|rule|rules} in {receipt.files|file|files}."
    - when: [receipt.files, sides.before]
      text: "Found no new break of {receipt.rules|rule|rules} in {receipt.files|file|files}."

views:
  tables:
    violations: &breaks
      most: 50
      columns:
        - { label: Rule, cell: "{rule}" }
        - { label: Where, cell: "{path}:{line:plain}" }
        - label: Imports
          kind: prose
          cell:
            - { unless: [chain, target_package], text: "{target}" }
            - { when: target_package, unless: chain, text: "{name}" }
            - { when: chain, text: "{chain:words}" }
            - { when: because, text: "({because:words})" }
    old: *breaks
    rules:
      title: By rule
      columns:
        - { label: Rule, cell: "{rule}" }
        - { label: Files, cell: "{files}" }
        - { label: Breaks, cell: "{violations}" }
        - { label: Not checked, cell: "{unchecked}" }
    unmatched:
      title: Globs that match no file
      columns:
        - { label: Rule, cell: "{rule}" }
        - { label: Under, cell: "{key}" }
        - { label: Glob, cell: "{glob}" }
    unchecked:
      title: Not checked
      most: 5
      columns:
        - { label: Rule, cell: "{rule}" }
        - label: Where
          cell: [{ when: line, text: "{path}:{line:plain}" }, { unless: line, text: "{path}" }]
        - label: Why
          kind: prose
          cell: [{ when: name, text: "{name:code}:" }, "{why:words}"]
  annotations:
    rule: "{rule}"
    path: path
    line: line
    key: [path, target, name]
    message: "{problem:words}"
    help: Remove the import, or allow it with "except", under the rule in .adit/config.yaml.
  graph: { from: path, to: target, label: "{rule}", directed: true }
  notes:
    - { unless: receipt.rules, text: 'To forbid an import: \{ id: ui-not-db, from: "src/ui/**", not_to: "src/db/**" }' }
    - { unless: receipt.rules, text: 'To forbid cycles: \{ id: no-cycles, acyclic: "src/**" }' }
    - when: old
      left_out: "{old.count|break that was|breaks that were} there already"
      text: "Not counted: {old.count|break that was|breaks that were} there already. --select old lists them."
    - when: receipt.has_cycle
      kind: detail
      text: "Each import on a cycle shows the shortest one through it. Cut any arrow to break it."
    - when: unmatched
      text: "A glob is a path from the repository's root. To name a package, such as lodash, use not_to_packages."
    - { kind: detail, when: sides.is_index, text: Read what is staged. }
    - { kind: detail, when: sides.commit, text: "Read {sides.commit:short}." }
    - { kind: detail, unless: [sides.commit, sides.is_index], text: "Read the work tree, less what git ignores." }
    - { kind: detail, when: sides.before, text: "Compared with {sides.before:short}." }

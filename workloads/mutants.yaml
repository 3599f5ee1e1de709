# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: mutants
revision: 1
summary: Audit a list of mutations, or run the tests against each.
group: Tests and abstractions
examples:
  - adit mutants mutants.json
  - adit mutants mutants.json --allow-exec --update

parameters:
  manifest: { doc: "The list, such as mutants.json." }
  allow_exec:
  update:
    { type: bool, default: false, consent: true, doc: "Write each verdict back to the manifest, with its commit." }
  fail: { type: bool, default: false, doc: Exit 2 if the audit finds a fault. }
  only:
  command:
  build:
  timeout:
arguments: [manifest]

nodes:
  read:
    operation: file-read@1
    with: { file: $manifest }
  snapshot:
    operation: source-snapshot@1
  audit:
    operation: mutants-audit@1
    inputs: { manifest: read.file, corpus: snapshot.corpus, files: snapshot.files }
  trials:
    operation: mutants-run@1
    inputs: { manifest: read.file, audited: audit.mutants, corpus: snapshot.corpus, files: snapshot.files }
    with: { allow_exec: $allow_exec, only: $only, command: $command, build: $build, timeout: $timeout }

outputs:
  mutants: trials.mutants
  problems: audit.problems
  faults: audit.faults
  regressions: trials.regressions
  survivors: trials.survivors
  failures: trials.failures
  unrecorded: trials.unrecorded
  receipt: trials.receipt
  rewrite: trials.rewrite

fail_when:
  - { output: regressions }
  - { output: faults, when: fail }

writes: { output: rewrite, to: manifest, when: update }

work:
  - output: survivors
    key: [id]
    summary: "The mutant {id} of {file} survives the tests: {mutation}"
    actions: ["Add a test that fails on it.", "Or remove the code, if nothing needs it."]
    priority: 65
    cost: 3
    path: file
    line: line

views:
  headline:
    - when: regressions
      text: "{regressions.count|mutant that was caught now survives|mutants that were caught now survive}."
    - when: parameters.allow_exec
      text: >-
        Of {mutants.count|mutant|mutants}: {receipt.caught} caught, {receipt.survived} survived, {receipt.timed_out} timed
        out, {receipt.invalid} invalid, {receipt.not_run} not run.
    - unless: parameters.allow_exec
      text: "Audited {mutants.count|mutant|mutants}, and ran none: {faults.count|fault|faults}."
  tables:
    mutants:
      columns:
        - { label: Recorded, cell: "{recorded:words}" }
        - { label: Observed, cell: ["{observed:words}", { when: failing_tests, text: "by {failing_tests}" }] }
        - { label: Anchor, cell: "{anchor:words}" }
        - { label: Mutant, cell: "{id}" }
    problems:
      title: Found by the audit
      most: 20
      columns:
        - { label: Kind, cell: "{kind:words}" }
        - { label: Detail, cell: [{ when: id, text: "{id}:" }, "{detail:words}"], kind: prose }
  notes:
    - unless: parameters.allow_exec
      text: A recorded verdict is a claim. --allow-exec runs the manifest's command to test it.
    - each: regressions
      most: 5
      unless: loaded
      text: "The tests of {id} pass even if {file} is nonsense. They do not load it, or load it from outside the copy."
    - when: [parameters.update, parameters.allow_exec]
      unless: [rewrite.text, unrecorded]
      text: The manifest needs no update.
    - each: unrecorded
      most: 5
      when: [parameters.update, id]
      text: "--update left {id} alone: {reason:words}"
    - each: unrecorded
      when: parameters.update
      unless: id
      text: "--update wrote nothing: {reason:words}"
    - when: parameters.update
      unless: parameters.allow_exec
      text: Nothing was observed, so --update wrote nothing.

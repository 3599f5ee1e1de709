# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: imports
revision: 1
summary: List each import, and the file that it means.
group: Source
examples:
  - adit imports
  - adit imports --select imports
  - adit imports --rev v2.0.0 --format csv

arguments: [paths]

parameters:
  paths:

nodes:
  snapshot:
    operation: source-snapshot@1
    with: { contents: code }
  parse:
    operation: source-parse@1
    inputs: { corpus: snapshot.corpus, files: snapshot.files }
  link:
    operation: imports-resolve@1
    inputs: { corpus: snapshot.corpus, files: snapshot.files, facts: parse.facts, parsed: parse.parsed }
    with: { paths: $paths }
  open:
    operation: filter@1
    inputs: { rows: link.imports }
    with: { where: [{ column: resolution, is: in, values: [unresolved, ambiguous] }] }

outputs:
  imports: link.imports
  packages: link.packages
  unresolved: open.rows
  files: link.files
  languages: link.languages
  receipt: link.receipt
  corpus: snapshot.corpus

views:
  show: languages
  headline:
    - when: files
      text: >-
        {imports.count|import|imports} in {receipt.files|file|files} of code: {receipt.resolved} resolved here,
        {receipt.external} external, {receipt.unresolved} unresolved and {receipt.ambiguous} ambiguous.
    - unless: files
      text: There is no code here in a language that adit can parse.
  tables:
    languages:
      columns:
        - { label: Language, cell: "{language:words}" }
        - { label: Files, cell: "{files}" }
        - { label: Parsed, cell: "{parsed}" }
        - { label: Resolved, cell: "{resolved}" }
        - { label: External, cell: "{external}" }
        - { label: Unresolved, cell: "{unresolved}" }
        - { label: Ambiguous, cell: "{ambiguous}" }
    imports:
      columns:
        - { label: Where, cell: "{path}:{line:plain}" }
        - label: Import
          cell:
            - "{name}"
            - { when: target, text: "-> {target}" }
            - { when: target_package, unless: why, text: "-> {target_package}" }
            - { unless: [target, target_package], text: "({resolution:words})" }
            - { when: [target_package, why], text: "({resolution:words})" }
    unresolved:
      title: Not resolved
      most: 10
      columns:
        - { label: Where, cell: "{path}:{line:plain}" }
        - { label: Import, cell: "{name:code} ({why:words})" }
  notes:
    - { kind: advice, when: files, text: "--select imports, packages, unresolved or files lists each." }
    - { kind: detail, when: corpus.commit, text: "Read {corpus.commit:short}." }
    - { kind: detail, unless: corpus.commit, text: "Read the work tree, less what git ignores." }

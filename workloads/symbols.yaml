# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: symbols
revision: 1
summary: Show where a function, type or constant is defined, and what uses it.
group: Source
examples:
  - adit symbols parseConfig
  - adit symbols Parser.parse --format csv --select references
  - adit symbols --select uses

arguments: [name, paths]

parameters:
  paths:
  name:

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
  symbols:
    operation: symbols-link@1
    inputs:
      corpus: snapshot.corpus
      files: snapshot.files
      facts: parse.facts
      imports: link.imports
      members: link.members
    with: { name: $name, paths: $paths }

outputs:
  definitions: symbols.definitions
  references: symbols.references
  uses: symbols.uses
  receipt: symbols.receipt
  corpus: snapshot.corpus

views:
  headline:
    - when: definitions
      text: >-
        {definitions.count|definition|definitions} in {receipt.files|file|files} of code, with
        {references.count|reference|references}: {receipt.observed} observed and {receipt.inferred} inferred.
    - when: parameters.name
      unless: definitions
      text: "Nothing in {receipt.files|file|files} of code defines {parameters.name}. `adit search` finds a name as plain text."
    - unless: [parameters.name, definitions]
      text: "Found no definition in {receipt.files|file|files} of code."
    - { when: parameters.paths, text: "Only definitions within {parameters.paths} count." }
  tables:
    definitions:
      most: 20
      columns:
        - { label: Kind, cell: "{kind:words}" }
        - label: Name
          cell:
            - { when: scope, text: "{scope:code}.{name:code}" }
            - { unless: scope, text: "{name:code}" }
        - { label: Where, cell: "{path}:{line:plain}" }
    references:
      title: References
      most: 20
      columns:
        - { label: Evidence, cell: "{evidence:words}" }
        - { label: Name, cell: "{name:code}" }
        - { label: Where, cell: "{path}:{line:plain}" }
        - { label: In, cell: [{ when: function, text: "{function:code}" }], kind: minor }
  notes:
    - when: references
      kind: detail
      text: An import confirms an observed reference. An inferred one matches by name alone, and may be wrong.
    - when: receipt.ambiguous
      left_out: "{receipt.ambiguous|ambiguous use|ambiguous uses}"
      text: "Left out {receipt.ambiguous|use|uses} of a name that more than three files define."
    - { kind: detail, when: corpus.commit, text: "Read {corpus.commit:short}." }
    - { kind: detail, unless: corpus.commit, text: "Read the work tree, less what git ignores." }

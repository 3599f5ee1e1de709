# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: patterns
revision: 1
summary: Say whether some repeated code has earned an abstraction.
group: Tests and abstractions
examples:
  - adit patterns 'try { $$$ } catch ($E) { $$$ }' --language typescript
  - "adit patterns 'kind: function_definition' --rule --language python --glob 'handlers/**'"
  - adit patterns 'retry(' --text --language go --save

parameters:
  paths:
  pattern:
  language:
  rule:
  text:
  text_regex:
  glob:
  exclude:
  save:
    type: bool
    default: false
    consent: true
    doc: Save the packet as .agents/scratch/pattern-mining/RUN/pattern-mining.json.
arguments: [pattern, paths]

nodes:
  snapshot:
    operation: source-snapshot@1
    with: { contents: code }
  config:
    operation: config-read@1
  find:
    operation: pattern-find@1
    inputs: { corpus: snapshot.corpus, files: snapshot.files, settings: config.settings }
    with:
      {
        pattern: $pattern,
        paths: $paths,
        language: $language,
        rule: $rule,
        text: $text,
        text_regex: $text_regex,
        glob: $glob,
        exclude: $exclude,
      }
  copies:
    operation: pattern-lineage@1
    inputs: { corpus: snapshot.corpus, specimens: find.specimens, recipe: find.recipe }
  assess:
    operation: pattern-assess@1
    inputs: { specimens: find.specimens, lineages: copies.lineages, recipe: find.recipe }
  described:
    operation: join@1
    inputs: { left: find.hits, right: copies.lineages }
    with: { on: [hit], how: left }

outputs:
  packet: assess.packet
  traits: assess.traits
  spans: assess.spans
  hits: described.rows
  receipt: find.receipt

writes: { output: packet, scratch: pattern-mining, when: save }

finding:
  when: receipt.kept
  found:
    - { unless: packet.retest, text: "Promote: this has earned a {packet.recommendation}, and no more." }
    - { when: packet.retest, text: "A hypothesis: take no action yet." }
  empty:
    - unless: receipt.files
      text: "There is no {parameters.language:words} file to search, among those that any --glob matches."
    - when: receipt.files
      unless: receipt.excluded
      text: "No hit in {receipt.files|file|files}."
    - when: receipt.files
      unless: [receipt.excluded, parameters.text, parameters.text_regex]
      text: A pattern must be one whole node, as the grammar parses it.
    - when: receipt.excluded
      text: "No hit is left: {receipt.excluded|was|were} excluded."

views:
  show: traits
  headline:
    - when: receipt.kept
      text: >-
        {receipt.kept|hit makes|hits make} {packet.lineages|independent lineage|independent lineages}, with
        {packet.invariants.count|invariant|invariants}. The holdout ({packet.holdout.source}): {packet.holdout.result:words}.
        Applied back: {packet.back_application:words}.
    - {
        when: packet.dropped,
        text: "The holdout differs in {packet.dropped.count|invariant|invariants}; see --select packet.",
      }
    - when: packet.twins
      text: "{packet.twins|hit is a near-copy|hits are near-copies} of code that arrived at the same time."
    - { when: packet.retest, text: "To test it again, it takes {packet.retest:words}." }
  tables:
    traits:
      columns:
        - { label: Kind, cell: "{kind:words}" }
        - { label: What, cell: "{text:code}", kind: prose }
    hits:
      title: Hits
      most: 10
      columns:
        - { label: Hit, cell: "{hit}" }
        - label: Counts
          cell:
            - { when: excluded, text: "no: {excluded:words}" }
            - { when: why, text: "as a copy: {why:words}" }
            - { unless: [excluded, why], text: "yes" }

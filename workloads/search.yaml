# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: search
revision: 1
summary: Find a text in the files, with exact spans.
group: Source
examples:
  - adit search createServer src/
  - adit search --regex 'TODO\(\w+\)' --rev v2.0.0 --context 2
  - adit search -- --force

parameters:
  text:
  paths:
  regex:
  ignore_case:
  context:
  engine:
  max_file_bytes:
arguments: [text, paths]

nodes:
  snapshot:
    operation: source-snapshot@1
    with: { paths: $paths, max_file_bytes: $max_file_bytes }
  search:
    operation: text-search@1
    inputs: { corpus: snapshot.corpus, files: snapshot.files }
    with: { text: $text, regex: $regex, ignore_case: $ignore_case, context: $context, engine: $engine }

outputs:
  matches: search.matches
  lines: search.lines
  receipt: search.receipt
  corpus: snapshot.corpus

views:
  show: lines
  headline:
    - when: matches
      text: "{matches.count|match|matches} in {receipt.files_matched} of {receipt.files_searched|text file|text files}."
    - unless: matches
      text: "No match for {parameters.text} in {receipt.files_searched|text file|text files}."
    - unless: [matches, parameters.ignore_case]
      text: Letter case counts; --ignore-case turns that off.
  tables:
    lines:
      columns:
        - label: Where
          cell: [{ when: matches, text: "{path}:{line:plain}" }, { unless: matches, text: "{path}-{line:plain}" }]
        - { label: Text, cell: ["{text:code}", { when: clipped, text: "(a part of the line)" }] }
  notes:
    - { kind: detail, when: corpus.commit, text: "Read {corpus.commit:short}." }
    - { kind: detail, unless: corpus.commit, text: "Read the work tree, less what git ignores." }

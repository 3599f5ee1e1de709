# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: excerpt
revision: 1
summary: Show some lines of a file, as evidence to cite.
group: Source
examples:
  - adit excerpt README.md --line 10 --context 3

parameters:
  path:
  line:
  context:
arguments: [path]

nodes:
  snapshot:
    operation: source-snapshot@1
    with: { paths: [$path] }
  excerpt:
    operation: source-excerpt@1
    inputs: { corpus: snapshot.corpus, files: snapshot.files }
    with: { path: $path, line: $line, context: $context }

outputs:
  lines: excerpt.lines
  receipt: excerpt.receipt

views:
  headline: ["{lines.count} of the {receipt.lines} lines of {parameters.path}."]
  tables:
    lines:
      columns:
        - { label: Line, cell: "{line:plain}" }
        - { label: Text, cell: "{text:words}", kind: prose }

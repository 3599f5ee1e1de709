# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: packet
revision: 1
summary: Check a pattern-mining.v1 packet, whoever wrote it.
group: Tests and abstractions
examples:
  - adit packet packet.json

parameters:
  file: { doc: "The packet, or the JSON of a run of patterns." }
arguments: [file]

nodes:
  read:
    operation: file-read@1
    with: { file: $file }
  check:
    operation: packet-check@1
    inputs: { file: read.file }

outputs:
  violations: check.violations

fail_when: { output: violations }

views:
  headline:
    - { when: violations, text: "The packet is not valid: it breaks {violations.count|rule|rules}." }
    - {
        unless: violations,
        text: "The packet is valid pattern-mining.v1. Its claims were not checked against any code.",
      }

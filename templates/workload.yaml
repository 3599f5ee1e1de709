# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: NEW_ID
revision: 1
summary: List the files that changed most often.

# Each is a flag. One that is left empty takes its type, default and help from the operation that uses it.
parameters:
  window:
  top: { default: 10, doc: How many files to show. }

# `adit operations list` shows what a node can be, and `adit operations show ID` its ports and parameters.
nodes:
  resolve:
    operation: git-resolve@1
  extract:
    operation: git-first-parent-extract@1
    inputs: { source: resolve.source }
    with: { window: $window }
  count:
    operation: group-aggregate@1
    inputs: { rows: extract.changes }
    with:
      by: [path]
      aggregates:
        - { name: changes, op: count }
  rank:
    operation: order@1
    inputs: { rows: count.rows }
    with:
      by:
        - { column: changes, descending: true }
  top:
    operation: limit@1
    inputs: { rows: rank.rows }
    with: { count: $top }

outputs:
  files: top.rows
  receipt: top.receipt
  basis: extract.basis

views:
  headline:
    - "The top {receipt.rows_kept} of {receipt.rows_before|file|files} changed in {basis.extracted_transitions|commit|commits}."

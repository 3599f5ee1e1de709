# Each file's revisions, size and score, in `scored.rows`.
include: [contributions]

nodes:
  tree:
    operation: source-tree@1
    inputs: { source: resolve.source }
    with: { max_file_bytes: 67108864 }
  counted:
    operation: join@1
    inputs: { left: tree.files, right: work.units }
    with: { on: [path], right_on: [file], how: semi }
  count:
    operation: source-lines@1
    inputs: { corpus: tree.corpus, files: counted.rows }
  placed:
    operation: join@1
    inputs: { left: work.units, right: count.sizes }
    with: { on: [file], right_on: [path] }
  sizes:
    operation: group-aggregate@1
    inputs: { rows: placed.rows }
    with: { by: [path], aggregates: [{ name: lines, op: sum, column: lines }] }
  totals:
    operation: group-aggregate@1
    inputs: { rows: work.changes }
    with:
      by: [path]
      aggregates:
        - { name: revisions, op: count }
        - { name: added, op: sum, column: added }
        - { name: deleted, op: sum, column: deleted }
        - { name: age, op: min, column: age }
        - { name: sum_of_coupling, op: sum, column: partners }
        - { name: matching, op: sum, column: matched }
  writers:
    operation: group-aggregate@1
    inputs: { rows: work.credits }
    with: { by: [path], aggregates: [{ name: authors, op: count_distinct, column: author }] }
  written:
    operation: join@1
    inputs: { left: totals.rows, right: writers.rows }
    with: { on: [path] }
  sized:
    operation: join@1
    inputs: { left: written.rows, right: sizes.rows }
    with: { on: [path] }
  scored:
    operation: select@1
    inputs: { rows: sized.rows }
    with:
      derive: [{ name: score, op: multiply, of: [revisions, lines] }]
      columns: [path, revisions, added, deleted, lines, score, age, sum_of_coupling, matching, authors]

# The node `sql`, with every table of `adit sql` as an input. Only the tables that its query names are mined.
include: [commits, identities]

nodes:
  log:
    operation: git-log@1
    with: { window: all }
  sql_authors:
    operation: git-authors@2
    inputs: { source: resolve.source, identities: people.identities, settings: config.settings }
  sql_lines:
    operation: git-line-history@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
  sql_tree:
    operation: source-tree@1
    inputs: { source: resolve.source }
    with: { max_file_bytes: 67108864 }
  sql_sizes:
    operation: source-lines@1
    inputs: { corpus: sql_tree.corpus, files: sql_tree.files }
  sql_code:
    operation: source-tree@1
    inputs: { source: resolve.source }
    with: { contents: code }
  sql_parse:
    operation: source-parse@1
    inputs: { corpus: sql_code.corpus, files: sql_code.files }
  sql_link:
    operation: imports-resolve@1
    inputs: { corpus: sql_code.corpus, files: sql_code.files, facts: sql_parse.facts, parsed: sql_parse.parsed }
  sql_trace:
    operation: function-history@1
    inputs: { source: resolve.source, blobs: blobs.blobs }
    with: { history: commits }

  commits_table:
    operation: table-commits@1
    inputs:
      commits: log.commits
      authors: sql_authors.authors
      clock: sql_authors.clock
      labels: commit_labels.labels
  changes_table:
    operation: table-changes@1
    inputs: { commits: log.commits, touches: commit_lineage.touches, lines: sql_lines.lines, renames: renames.renames }
  files_table:
    operation: table-files@1
    inputs: { roles: roles.roles, sizes: sql_sizes.sizes }
  people_table:
    operation: table-people@1
    inputs: { identities: people.identities, authors: sql_authors.authors }
  pairs_table:
    operation: table-pairs@1
    inputs: { touches: commit_lineage.touches, labels: commit_labels.labels, roles: roles.roles }
  imports_table:
    operation: table-imports@1
    inputs: { imports: sql_link.imports }
  functions_table:
    operation: table-functions@1
    inputs:
      functions: sql_trace.functions
      touches: sql_trace.touches
      commits: log.commits
      authors: sql_authors.authors
      roles: roles.roles

  sql:
    operation: sql-query@1
    inputs:
      commits: commits_table.rows
      changes: changes_table.rows
      files: files_table.rows
      people: people_table.rows
      pairs: pairs_table.rows
      imports: imports_table.rows
      functions: functions_table.rows

# Holds imports to the config's rules. `rules_check` gives the breaks, and with `base` or `staged` tells new from old.
parameters:
  paths:
  base:
  staged:
  allow_shallow:

nodes:
  rules:
    operation: rules-read@1
  rules_snapshot:
    operation: source-snapshot@1
    with: { contents: code }
  rules_sides:
    operation: change-sides@1
    inputs: { corpus: rules_snapshot.corpus, files: rules_snapshot.files }
    with: { base: $base, staged: $staged, allow_shallow: $allow_shallow }
  rules_scope:
    operation: rules-scope@1
    inputs: { rules: rules.rules, files: rules_sides.files, old_files: rules_sides.old_files }
  rules_parse:
    operation: source-parse@1
    inputs: { corpus: rules_sides.corpus, files: rules_scope.code }
  rules_link:
    operation: imports-resolve@1
    inputs:
      { corpus: rules_sides.corpus, files: rules_scope.files, facts: rules_parse.facts, parsed: rules_parse.parsed }
  rules_old_parse:
    operation: source-parse@1
    inputs: { corpus: rules_sides.old_corpus, files: rules_scope.old_code }
  rules_old_facts:
    operation: facts-before@1
    inputs:
      files: rules_scope.old_files
      facts: rules_parse.facts
      parsed: rules_parse.parsed
      old_facts: rules_old_parse.facts
      old_parsed: rules_old_parse.parsed
  rules_old_link:
    operation: imports-resolve@1
    inputs:
      corpus: rules_sides.old_corpus
      files: rules_scope.old_files
      facts: rules_old_facts.facts
      parsed: rules_old_facts.parsed
  rules_renames:
    operation: change-renames@1
    inputs:
      corpus: rules_sides.corpus
      files: rules_scope.files
      old_corpus: rules_sides.old_corpus
      old_files: rules_scope.old_files
  rules_check:
    operation: rules-check@1
    inputs:
      rules: rules.rules
      files: rules_scope.files
      parsed: rules_parse.parsed
      facts: rules_parse.facts
      imports: rules_link.imports
      members: rules_link.members
      old_files: rules_scope.old_files
      old_facts: rules_old_facts.facts
      old_imports: rules_old_link.imports
      old_members: rules_old_link.members
      renames: rules_renames.renames
    with: { paths: $paths }

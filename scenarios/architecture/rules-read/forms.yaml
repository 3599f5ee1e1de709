summary: One glob is a list of one, and the files of a rule against cycles are its "from".
fixture:
  work_tree: { unstaged: { .adit/config.yaml: "rules: [{ id: flat, acyclic: src }]" } }
expect:
  claims:
    - value: rules.rules
      equals:
        - {
            id: flat,
            from: [src],
            is_acyclic: true,
            not_to: [],
            not_to_packages: [],
            except: [],
            allow_types: false,
            because: null,
          }

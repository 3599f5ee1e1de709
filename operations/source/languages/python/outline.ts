import {
  assignedNames,
  childrenOf,
  definedBy,
  EQUALS,
  forEach,
  named,
  type Outliner,
  renamed,
} from '../../outline/outliner.js';

export const outliner: Outliner = {
  definers: {
    function_definition: named('function'),
    class_definition: named('type'),
    assignment: (node) => definedBy('variable', node.field('left')?.is('identifier') ? node.field('left') : null),
  },
  closures: ['lambda'],
  nestedBranches: ['if_statement', 'for_statement', 'while_statement', 'except_clause'],
  flatBranches: ['elif_clause', 'conditional_expression', 'boolean_operator', 'for_in_clause', 'if_clause'],
  switches: ['match_statement'],
  cases: ['case_clause'],
  prose: ['comment', 'string_content', 'string_start'],
  label: EQUALS,
  keyword: /(?:match|case|type) +(?!(?:as|i[fns]|and|or|for|else|not) )[\w'"{[(]/y,
  binders: {
    assignment: assignedNames,
    ...forEach(
      ['parameters', 'typed_parameter'],
      childrenOf('identifier', 'list_splat_pattern', 'dictionary_splat_pattern'),
    ),
    as_pattern: 'alias',
    for_statement: 'left',
    for_in_clause: 'left',
    default_parameter: 'name',
    typed_default_parameter: 'name',
    named_expression: 'name',
    lambda_parameters: '',
  },
  hoistsLocals: true,
  importsModules: true,
  bindings: { aliased_import: (node) => renamed(node.field('name'), node.field('alias')) },
};

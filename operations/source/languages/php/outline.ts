import {
  definedBy,
  forEach,
  named,
  namedFunction,
  type Outliner,
  operatorIn,
  renamed,
} from '../../outline/outliner.js';

const TYPES = ['class', 'interface', 'trait', 'enum'].map((kind) => `${kind}_declaration`);

export const outliner: Outliner = {
  definers: {
    ...forEach(['function_definition', 'method_declaration'], namedFunction),
    ...forEach(TYPES, named('type')),
    const_element: (node) => definedBy('variable', node.namedChildren()[0]),
    enum_case: named('variable'),
  },
  closures: ['anonymous_function', 'arrow_function'],
  nestedBranches: [
    'if_statement',
    'for_statement',
    'foreach_statement',
    'while_statement',
    'do_statement',
    'catch_clause',
  ],
  flatBranches: ['else_if_clause', 'conditional_expression', 'binary_expression', 'augmented_assignment_expression'],
  switches: ['switch_statement', 'match_expression'],
  cases: ['case_statement', 'match_conditional_expression'],
  filters: {
    binary_expression: operatorIn('&&', '||', '??', 'and', 'or', 'AND', 'OR'),
    augmented_assignment_expression: operatorIn('??='),
  },
  prose: ['comment', 'string_content', 'nowdoc_string', 'text', 'php_tag'],
  // The first part of a namespace, or an argument's name.
  label: /\\|:(?![:=])(?<=[(,]\s{0,200}\w{1,200}:)/y,
  // A variable starts with a dollar sign, and so hides no other name.
  binders: {},
  bindings: { namespace_use_clause: (node) => renamed(node.namedChildren()[0], node.field('alias')) },
  hasGlobalNames: true,
};

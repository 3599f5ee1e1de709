import { called, forEach, named, namedFunction, type Outliner, operatorIn } from '../../outline/outliner.js';

const TYPES = ['class', 'interface', 'enum', 'record', 'annotation_type'].map((kind) => `${kind}_declaration`);

export const outliner: Outliner = {
  definers: {
    ...forEach(['method_declaration', 'constructor_declaration', 'compact_constructor_declaration'], namedFunction),
    ...forEach(TYPES, named('type')),
    ...forEach(['variable_declarator', 'enum_constant'], named('variable')),
    static_initializer: called('static'),
  },
  closures: ['lambda_expression'],
  nestedBranches: [
    'if_statement',
    'for_statement',
    'enhanced_for_statement',
    'while_statement',
    'do_statement',
    'catch_clause',
  ],
  flatBranches: ['guard', 'ternary_expression', 'binary_expression'],
  switches: ['switch_expression'],
  cases: ['switch_label'],
  filters: { binary_expression: operatorIn('&&', '||') },
  prose: ['line_comment', 'block_comment', 'string_literal', 'character_literal', 'package_declaration'],
  binders: {
    ...forEach(['variable_declarator', 'formal_parameter', 'catch_formal_parameter', 'enhanced_for_statement'], 'name'),
    ...forEach(['resource', 'instanceof_expression'], 'name'),
    inferred_parameters: '',
    lambda_expression: (node) => node.fieldChildren('parameters').filter((it) => it.is('identifier')),
  },
  hasImplicitThis: true,
};

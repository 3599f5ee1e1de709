import { type Definer, definedBy, forEach, named, type Outliner, operatorIn, renamed } from '../../outline/outliner.js';
import { childOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

const TYPES = ['class', 'struct', 'interface', 'enum', 'record', 'delegate'].map((kind) => `${kind}_declaration`);
const METHODS = ['method_declaration', 'constructor_declaration', 'destructor_declaration', 'local_function_statement'];

const hasBody = (node: SyntaxNode) => childOf(node, 'block', 'arrow_expression_clause') !== undefined;

/** A property with code in it is one function, for all its accessors. */
const property: Definer = (node) => {
  const hasCode = hasBody(node) || node.field('accessors')?.namedChildren().some(hasBody);
  return definedBy(hasCode ? 'function' : 'variable', node.field('name') ?? childOf(node, 'this'));
};

const operator: Definer = (node) => ({
  kind: 'function',
  name: `operator ${(node.field('operator') ?? node.field('type'))?.text().slice(0, 100)}`,
  at: childOf(node, 'operator'),
});

export const outliner: Outliner = {
  definers: {
    ...forEach(METHODS, (node) => definedBy(hasBody(node) ? 'function' : 'declaration', node.field('name'))),
    ...forEach(['property_declaration', 'indexer_declaration', 'event_declaration'], property),
    ...forEach(['operator_declaration', 'conversion_operator_declaration'], operator),
    ...forEach(TYPES, named('type')),
    ...forEach(['variable_declarator', 'enum_member_declaration'], named('variable')),
  },
  closures: ['lambda_expression', 'anonymous_method_expression'],
  nestedBranches: [
    'if_statement',
    'for_statement',
    'foreach_statement',
    'while_statement',
    'do_statement',
    'catch_clause',
  ],
  flatBranches: [
    'when_clause',
    'catch_filter_clause',
    'conditional_expression',
    'binary_expression',
    'assignment_expression',
  ],
  switches: ['switch_statement', 'switch_expression'],
  cases: ['switch_section', 'switch_expression_arm'],
  filters: { binary_expression: operatorIn('&&', '||', '??'), assignment_expression: operatorIn('??=') },
  prose: [
    'comment',
    'string_literal',
    'verbatim_string_literal',
    'raw_string_content',
    'string_content',
    'character_literal',
  ],
  // An argument's name, or a member in an object's initializer.
  label: /:(?!:)|(?<=[{,]\s{0,200}\w{1,200}) ?=(?![=>]|[^;{}\n]{0,200};)/y,
  binders: {
    ...forEach(
      ['variable_declarator', 'parameter', 'declaration_pattern', 'declaration_expression', 'catch_declaration'],
      'name',
    ),
    foreach_statement: 'left',
    implicit_parameter: '',
  },
  bindings: { using_directive: (node) => renamed(node.namedChildren().at(-1), node.field('name')) },
  importsAll: true,
  hasImplicitThis: true,
};

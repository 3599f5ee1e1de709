import {
  COLON,
  called,
  childrenOf,
  type Definer,
  definedBy,
  forEach,
  named,
  type Outliner,
  typeName,
} from '../../outline/outliner.js';
import { childOf } from '../../parsing/facts.js';

/** The grammar takes a struct, an enum and an extension for classes too. */
const type: Definer = (node) =>
  node.field('declaration_kind')?.text() === 'extension'
    ? { kind: 'scope', name: typeName(node.field('name')) ?? 'extension' }
    : definedBy('type', node.field('name'));

const property: Definer = (node) => {
  const hasCode = childOf(node, 'computed_property', 'willset_didset_block');
  return definedBy(hasCode ? 'function' : 'variable', node.field('name')?.field('bound_identifier'));
};

export const outliner: Outliner = {
  definers: {
    function_declaration: named('function'),
    protocol_function_declaration: named('declaration'),
    init_declaration: (node) => definedBy(node.field('body') ? 'function' : 'declaration', childOf(node, 'init')),
    deinit_declaration: called('deinit'),
    subscript_declaration: (node) => definedBy('function', childOf(node, 'subscript')),
    class_declaration: type,
    ...forEach(['protocol_declaration', 'typealias_declaration'], named('type')),
    property_declaration: property,
  },
  closures: ['lambda_literal'],
  nestedBranches: ['if_statement', 'for_statement', 'while_statement', 'repeat_while_statement', 'catch_block'],
  flatBranches: [
    'where_clause',
    'guard_statement',
    'ternary_expression',
    'conjunction_expression',
    'disjunction_expression',
    'nil_coalescing_expression',
  ],
  switches: ['switch_statement'],
  cases: ['switch_entry'],
  weights: { switch_entry: (node) => (childOf(node, 'where_keyword') ? 2 : 1) },
  prose: ['comment', 'multiline_comment', 'line_str_text', 'multi_line_str_text', 'raw_string_literal'],
  label: COLON,
  binders: {
    property_declaration: 'name',
    for_statement: 'item',
    ...forEach(['if_statement', 'guard_statement', 'while_statement', 'pattern'], 'bound_identifier'),
    ...forEach(['parameter', 'lambda_parameter'], childrenOf('simple_identifier')),
  },
  importsAll: true,
  hasImplicitThis: true,
};

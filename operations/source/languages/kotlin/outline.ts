import {
  called,
  childrenOf,
  type Definer,
  definedBy,
  EQUALS,
  forEach,
  type Outliner,
  renamed,
} from '../../outline/outliner.js';
import { childOf } from '../../parsing/facts.js';

const type: Definer = (node) => definedBy('type', childOf(node, 'type_identifier'));

const property: Definer = (node) => {
  const variable = childOf(node, 'variable_declaration');
  const kind = childOf(node, 'getter', 'setter') ? 'function' : 'variable';
  return definedBy(kind, variable && childOf(variable, 'simple_identifier'));
};

export const outliner: Outliner = {
  definers: {
    function_declaration: (node) =>
      definedBy(childOf(node, 'function_body') ? 'function' : 'declaration', childOf(node, 'simple_identifier')),
    secondary_constructor: called('constructor'),
    anonymous_initializer: called('init'),
    ...forEach(['class_declaration', 'object_declaration', 'type_alias'], type),
    property_declaration: property,
  },
  // An accessor on a line of its own is not always within its property's node.
  closures: ['lambda_literal', 'anonymous_function', 'getter', 'setter'],
  nestedBranches: ['if_expression', 'for_statement', 'while_statement', 'do_while_statement', 'catch_block'],
  flatBranches: ['conjunction_expression', 'disjunction_expression', 'elvis_expression'],
  switches: ['when_expression'],
  cases: ['when_entry'],
  prose: ['line_comment', 'multiline_comment', 'string_content', 'character_literal', 'package_header'],
  label: EQUALS,
  binders: forEach(['variable_declaration', 'parameter'], childrenOf('simple_identifier')),
  bindings: {
    import_header: (node) => renamed(childOf(node, 'identifier'), childOf(node, 'import_alias')?.namedChildren()[0]),
  },
  hasImplicitThis: true,
};

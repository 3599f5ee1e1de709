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

const ACCESSORS = ['getter', 'setter'];
const HAS_BODY = { has: { kind: 'function_body' } };

const property: Definer = (node) => {
  const variable = childOf(node, 'variable_declaration');
  const hasCode = childrenOf(...ACCESSORS)(node).some((it) => childOf(it, 'function_body'));
  return definedBy(hasCode ? 'function' : 'variable', variable && childOf(variable, 'simple_identifier'));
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
  closures: ['lambda_literal', 'anonymous_function', ...ACCESSORS],
  // An accessor on a line of its own is not within its property's node.
  accessors: ACCESSORS,
  nestedBranches: ['if_expression', 'for_statement', 'while_statement', 'do_while_statement', 'catch_block'],
  flatBranches: ['conjunction_expression', 'disjunction_expression', 'elvis_expression'],
  switches: ['when_expression'],
  cases: ['when_entry'],
  filters: forEach(ACCESSORS, HAS_BODY),
  prose: ['line_comment', 'multiline_comment', 'string_content', 'character_literal', 'package_header'],
  // In a string, `$a` uses `a`.
  name: /(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*/gu,
  label: EQUALS,
  binders: forEach(
    ['variable_declaration', 'parameter', 'class_parameter', 'parameter_with_optional_type', 'catch_block'],
    childrenOf('simple_identifier'),
  ),
  bindings: {
    import_header: (node) => renamed(childOf(node, 'identifier'), childOf(node, 'import_alias')?.namedChildren()[0]),
  },
  hasImplicitThis: true,
};

import { COLON, forEach, named, type Outliner, operatorIn, renamed, typeName } from '../../outline/outliner.js';

export const outliner: Outliner = {
  definers: {
    function_item: named('function'),
    function_signature_item: named('declaration'),
    ...forEach(['struct_item', 'enum_item', 'union_item', 'trait_item', 'type_item'], named('type')),
    ...forEach(['const_item', 'static_item'], named('variable')),
    macro_definition: named('macro'),
    mod_item: (node) => (node.field('body') ? named('module')(node) : undefined),
    impl_item: (node) => ({ kind: 'scope', name: typeName(node.field('type')) ?? 'impl' }),
  },
  closures: ['closure_expression'],
  nestedBranches: ['if_expression', 'for_expression', 'while_expression', 'loop_expression'],
  flatBranches: ['binary_expression', 'let_chain', 'match_pattern', 'let_declaration'],
  weights: {
    let_chain: (node) => node.children().filter((child) => child.kind() === '&&').length,
    match_pattern: (node) => Number(node.field('condition') !== null),
    let_declaration: (node) => Number(node.field('alternative') !== null),
  },
  switches: ['match_expression'],
  cases: ['match_arm'],
  filters: { binary_expression: operatorIn('&&', '||') },
  prose: ['line_comment', 'block_comment', 'string_literal', 'raw_string_literal', 'char_literal', 'lifetime'],
  label: COLON,
  binders: { ...forEach(['let_declaration', 'parameter', 'for_expression'], 'pattern'), field_declaration: 'name' },
  bindings: { use_as_clause: (node) => renamed(node.field('path'), node.field('alias')) },
};

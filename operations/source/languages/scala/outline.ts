import {
  definedBy,
  EQUALS,
  firstChild,
  forEach,
  named,
  type Outliner,
  operatorIn,
  renamed,
} from '../../outline/outliner.js';

const TYPES = ['class', 'object', 'trait', 'enum', 'type'].map((kind) => `${kind}_definition`);

export const outliner: Outliner = {
  definers: {
    function_definition: named('function'),
    function_declaration: named('declaration'),
    ...forEach(TYPES, named('type')),
    ...forEach(['val_definition', 'var_definition'], (node) =>
      definedBy('variable', node.field('pattern')?.is('identifier') ? node.field('pattern') : null),
    ),
  },
  closures: ['lambda_expression'],
  nestedBranches: ['if_expression', 'for_expression', 'while_expression', 'do_while_expression'],
  flatBranches: ['infix_expression', 'guard'],
  switches: ['match_expression', 'catch_clause'],
  cases: ['case_clause'],
  // `case _: Type` is a test.
  defaultCase: /case\s+_\s*=>/y,
  filters: { infix_expression: operatorIn('&&', '||') },
  prose: ['comment', 'block_comment', 'string', 'interpolated_string', 'character_literal', 'package_identifier'],
  label: EQUALS,
  binders: {
    ...forEach(['val_definition', 'var_definition', 'case_clause'], 'pattern'),
    ...forEach(['parameter', 'class_parameter', 'binding'], 'name'),
    enumerator: (node) => firstChild(node).filter((it) => !it.is('guard')),
    lambda_expression: (node) => firstChild(node).filter((it) => it.is('identifier')),
  },
  variable: /[\p{Ll}_]/uy,
  bindings: forEach(['arrow_renamed_identifier', 'as_renamed_identifier'], (node) =>
    renamed(node.field('name'), node.field('alias')),
  ),
  hasImplicitThis: true,
};

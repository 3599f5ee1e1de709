import {
  type Bound,
  COLON,
  definedBy,
  forEach,
  named,
  namedFunction,
  type Outliner,
  operatorIn,
  typeName,
  WHOLE,
} from '../../outline/outliner.js';
import type { SyntaxNode } from '../../types.js';

/** By convention a package is named as its path ends, less a version and a `go-`. */
function packageOf(spec: SyntaxNode): Bound[] {
  const path = spec.field('path')?.text().slice(1, -1) ?? '';
  const local = spec.field('name')?.text() ?? path.replace(/[/.]v\d+$/, '').replace(/^.*\/(go-)?/, '');
  return [{ imported: WHOLE, local: local === '.' ? '' : local }];
}

export const outliner: Outliner = {
  definers: {
    function_declaration: namedFunction,
    method_declaration(node) {
      const receiver = node.field('receiver')?.namedChildren()[0]?.field('type');
      return definedBy('function', node.field('name'), typeName(receiver));
    },
    method_elem: named('declaration'),
    ...forEach(['type_spec', 'type_alias'], named('type')),
    ...forEach(['const_spec', 'var_spec'], named('variable')),
  },
  closures: ['func_literal'],
  nestedBranches: ['if_statement', 'for_statement'],
  flatBranches: ['binary_expression'],
  switches: ['expression_switch_statement', 'type_switch_statement', 'select_statement'],
  cases: ['expression_case', 'type_case', 'communication_case'],
  filters: { binary_expression: operatorIn('&&', '||') },
  prose: ['comment', 'interpreted_string_literal', 'raw_string_literal', 'rune_literal', 'package_clause'],
  label: COLON,
  binders: {
    ...forEach(
      ['parameter_declaration', 'variadic_parameter_declaration', 'var_spec', 'const_spec', 'field_declaration'],
      'name',
    ),
    ...forEach(['short_var_declaration', 'range_clause', 'receive_statement'], 'left'),
    type_switch_statement: 'alias',
  },
  lateBinders: ['short_var_declaration', 'range_clause', 'parameter_declaration', 'var_spec'],
  bindings: { import_spec: packageOf },
};

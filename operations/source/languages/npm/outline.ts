import {
  COLON,
  type Defined,
  type Definer,
  definedBy,
  forEach,
  named,
  type Outliner,
  operatorIn,
} from '../../outline/outliner.js';
import { anyKind } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { bindings } from './bindings.js';

const CLOSURES = ['arrow_function', 'function_expression', 'generator_function'];
const holding = (field: string, ...kinds: string[]) => ({ has: { field, ...anyKind(...kinds) } });

function definedByKey(kind: Defined['kind'], key: SyntaxNode | null): Defined | undefined {
  const defined = definedBy(kind, key);
  return defined && { ...defined, isMethod: true, name: defined.name.replace(/^(['"])(.*)\1$/, '$2') };
}

const variable: Definer = (node) => {
  const name = node.field('name');
  const value = node.field('value')?.kind() ?? '';
  const kind = CLOSURES.includes(value) ? 'function' : value === 'class' ? 'type' : 'variable';
  return name?.is('identifier') ? definedBy(kind, name) : undefined;
};

/** `app.use = function () {}`. What is given to `exports` stands at the top of its module. */
const assigned: Definer = (node) => {
  const left = node.field('left');
  if (!CLOSURES.includes(node.field('right')?.kind() ?? '')) return undefined;
  if (!left?.is('member_expression')) return left?.is('identifier') ? definedBy('function', left) : undefined;
  const object = left.field('object')!.text().slice(0, 100);
  if (left.text() === 'module.exports')
    return definedBy('function', node.field('right')!.field('name')) ?? { kind: 'function', name: 'default' };
  const owner = /^((module\.)?exports|this)$/.test(object) ? undefined : /^[\w$]+/.exec(object)?.[0];
  const defined = definedBy('function', left.field('property'), owner);
  return defined && { ...defined, isMethod: true };
};

export const javascript: Outliner = {
  definers: {
    ...forEach(['function_declaration', 'generator_function_declaration'], named('function')),
    ...forEach(['function_expression', 'generator_function'], named('function')),
    method_definition: (node) => definedByKey('function', node.field('name')),
    pair: (node) => definedByKey(node.field('value')?.is('object') ? 'scope' : 'function', node.field('key')),
    field_definition: named('function', 'property'),
    ...forEach(['class_declaration', 'class'], named('type')),
    variable_declarator: variable,
    assignment_expression: assigned,
  },
  closures: CLOSURES,
  nestedBranches: [
    'if_statement',
    'for_statement',
    'for_in_statement',
    'while_statement',
    'do_statement',
    'catch_clause',
  ],
  flatBranches: ['ternary_expression', 'binary_expression', 'augmented_assignment_expression'],
  switches: ['switch_statement'],
  cases: ['switch_case'],
  filters: {
    binary_expression: operatorIn('&&', '||', '??'),
    augmented_assignment_expression: operatorIn('&&=', '||=', '??='),
    pair: holding('value', ...CLOSURES, 'object'),
    field_definition: holding('value', ...CLOSURES),
    assignment_expression: {
      any: [
        holding('right', ...CLOSURES),
        { all: [holding('left', 'member_expression'), holding('right', 'identifier', 'object')] },
      ],
    },
  },
  prose: ['comment', 'string_fragment', 'regex', 'jsx_text'],
  name: /(?<![\p{L}\p{N}_$])#?[\p{L}_$][\p{L}\p{N}_$]*/gu,
  label: COLON,
  keyword:
    /(?:[gs]et|of|from|type|as|async|static|module|namespace|declare|is|using) +(?!(?:as|from|in) )[\w$'"{[(*#]/y,
  binders: {
    variable_declarator: 'name',
    formal_parameters: '',
    arrow_function: 'parameter',
    for_in_statement: 'left',
    catch_clause: 'parameter',
  },
  hoistsLocals: true,
  bindings,
  bindsOnlyStated: true,
};

const { field_definition: _, ...definers } = javascript.definers;
const { formal_parameters: __, ...binders } = javascript.binders;

export const tsx: Outliner = {
  ...javascript,
  definers: {
    ...definers,
    ...forEach(
      ['abstract_class_declaration', 'interface_declaration', 'enum_declaration', 'type_alias_declaration'],
      named('type'),
    ),
    function_signature: named('declaration'),
    ...forEach(['method_signature', 'abstract_method_signature'], (node) =>
      definedByKey('declaration', node.field('name')),
    ),
    internal_module: named('module'),
    public_field_definition: named('function'),
  },
  filters: { ...javascript.filters, public_field_definition: holding('value', ...CLOSURES) },
  binders: { ...binders, required_parameter: 'pattern', optional_parameter: 'pattern' },
};

export const typescript: Outliner = { ...tsx, prose: tsx.prose.filter((kind) => kind !== 'jsx_text') };

import {
  assignedNames,
  type Defined,
  type Definer,
  definedBy,
  forEach,
  type Outliner,
  operatorIn,
  typeName,
} from '../../outline/outliner.js';

/** `class A::B` defines `B`, in `A`. */
const constant =
  (kind: Defined['kind']): Definer =>
  (node) => {
    const name = node.field('name');
    const defined = definedBy(kind, name?.field('name') ?? name);
    return defined && { ...defined, owner: typeName(name?.field('scope')) };
  };

const method: Definer = (node) => {
  const defined = definedBy('function', node.field('name'));
  return defined && { ...defined, isMethod: true };
};

const MODIFIERS = ['if', 'unless', 'while', 'until', 'rescue'].map((kind) => `${kind}_modifier`);

export const outliner: Outliner = {
  definers: {
    ...forEach(['method', 'singleton_method'], method),
    class: constant('type'),
    module: constant('module'),
    assignment: (node) => definedBy('variable', node.field('left')?.is('constant') ? node.field('left') : null),
  },
  closures: ['block', 'do_block'],
  nestedBranches: ['if', 'unless', 'while', 'until', 'for', 'rescue'],
  flatBranches: ['if_guard', 'unless_guard', 'elsif', 'conditional', 'binary', 'operator_assignment', ...MODIFIERS],
  switches: ['case', 'case_match'],
  cases: ['when', 'in_clause'],
  filters: { binary: operatorIn('&&', '||', 'and', 'or'), operator_assignment: operatorIn('&&=', '||=') },
  prose: [
    'comment',
    'string_content',
    'heredoc_content',
    'simple_symbol',
    'hash_key_symbol',
    'uninterpreted',
    'instance_variable',
  ],
  name: /(?<![\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_]*(?:[?!](?!=))?/gu,
  binders: {
    assignment: assignedNames,
    for: 'pattern',
    ...forEach(['method_parameters', 'block_parameters', 'lambda_parameters', 'exception_variable'], ''),
  },
  importsAll: true,
  hasGlobalNames: true,
  hasImplicitThis: true,
  callsWithoutBrackets: true,
};

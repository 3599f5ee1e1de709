import {
  type Defined,
  type Definer,
  definedBy,
  forEach,
  named,
  type Outliner,
  operatorIn,
  typeName,
} from '../../outline/outliner.js';
import type { SyntaxNode } from '../../types.js';

const MOST_WRAPPED = 32;
/** `TEST(Suite, Name) { … }` is known by its arguments. */
const MACRO = /^[A-Z][A-Z\d_]+$/;
/** Around a macro that the parser cannot expand, it may take one of these for a name. */
const KEYWORD = /^(if|else|for|while|do|switch|return|struct|union|enum|class|static|const|void|int|char|unsigned)$/;

/** Unwraps pointers, parameters and qualifiers, down to the name that is declared. */
function declared(node: SyntaxNode, declarator = node.field('declarator')) {
  let name = declarator;
  let [owner, parameters]: [string?, (SyntaxNode | null)?] = [];
  for (let depth = 0; name && depth < MOST_WRAPPED; depth++) {
    const kind = name.kind();
    if (kind === 'qualified_identifier') {
      owner = typeName(name.field('scope'));
      name = name.field('name');
    } else if (kind.endsWith('_declarator')) {
      // In `void (*handler)(int)`, the parameters are those of what a variable points to.
      if (kind === 'function_declarator') parameters = name.field('parameters');
      else if (kind === 'pointer_declarator') parameters = undefined;
      name = name.field('declarator') ?? name.namedChildren().at(-1) ?? null;
    } else if (kind.endsWith('identifier') && KEYWORD.test(name.text())) break;
    else return { name: kind === 'template_function' ? name.field('name') : name, owner, parameters };
  }
  return { name: null, owner, parameters };
}

const declaredNames = (node: SyntaxNode) =>
  node.fieldChildren('declarator').flatMap((declarator) => declared(node, declarator).name ?? []);

const implemented: Definer = (node, isInFunction) => {
  const { name, owner, parameters } = declared(node);
  const defined = definedBy(node.field('body') ? 'function' : 'declaration', name, owner);
  if (name?.is('operator_cast')) return defined && { ...defined, name: defined.name.replace(/\s*\(.*/, '') };
  // A macro that the parser cannot expand can make a class or a namespace look like a function.
  if (!defined || !parameters) return undefined;
  const isTyped = !/^(else)?$/.test(node.field('type')?.text().slice(0, 5) ?? '');
  // Within a function, `FOR_EACH(item) { … }` is a loop.
  if (isInFunction && !isTyped) return undefined;
  if (isTyped || !MACRO.test(defined.name)) return defined;
  return { ...defined, name: defined.name + definedBy('function', parameters)!.name };
};

const announced: Definer = (node, isInFunction) => {
  if (isInFunction) return undefined;
  const { name, owner, parameters } = declared(node);
  return definedBy(parameters ? 'declaration' : 'variable', name, owner);
};

const withBody =
  (kind: Defined['kind']): Definer =>
  (node) =>
    definedBy(kind, node.field('body') && (node.field('name')?.field('name') ?? node.field('name')));

export const c: Outliner = {
  definers: {
    function_definition: implemented,
    declaration: announced,
    type_definition: (node) => definedBy('type', declared(node).name),
    ...forEach(['struct_specifier', 'union_specifier'], withBody('type')),
    // An enum's constants are used without its name.
    enumerator: named('variable'),
    ...forEach(['preproc_def', 'preproc_function_def'], named('macro')),
  },
  closures: [],
  nestedBranches: ['if_statement', 'for_statement', 'while_statement', 'do_statement'],
  flatBranches: ['conditional_expression', 'binary_expression'],
  switches: ['switch_statement'],
  cases: ['case_statement'],
  filters: { binary_expression: operatorIn('&&', '||', 'and', 'or') },
  prose: ['comment', 'string_literal', 'char_literal', 'preproc_include', 'statement_identifier'],
  binders: forEach(['parameter_declaration', 'declaration', 'field_declaration'], declaredNames),
  importsAll: true,
  hasGlobalNames: true,
};

export const cpp: Outliner = {
  ...c,
  definers: {
    ...c.definers,
    field_declaration: (node) => (declared(node).parameters ? announced(node) : undefined),
    class_specifier: withBody('type'),
    namespace_definition: withBody('namespace'),
    alias_declaration: named('type'),
  },
  closures: ['lambda_expression'],
  nestedBranches: [...c.nestedBranches, 'for_range_loop', 'catch_clause'],
  prose: [...c.prose, 'raw_string_literal'],
  binders: { ...c.binders, ...forEach(['optional_parameter_declaration', 'for_range_loop'], declaredNames) },
  hasImplicitThis: true,
};

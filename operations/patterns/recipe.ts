import { AditError, type RecordOf } from '../../src/sdk/index.js';
import { type Grammar, grammarOf, type SyntaxNode, type SyntaxProvider, withinGrammar } from '../source/index.js';
import { localTest } from './locals.js';
import type { RECIPE } from './relations.js';
import type { Tree } from './tree.js';

export const MAX_NODES = 2_000;
const MAX_DEPTH = 100;
const MAX_RECIPE = 10_000;
const PUNCTUATION = /^[;,(){}[\].:]?$/;
const METAVARIABLE = /\$(\$\$?)?([A-Z_][A-Z0-9_]*)?/g;

type Recipe = Pick<RecordOf<typeof RECIPE>, 'pattern' | 'rule' | 'language'>;

export interface Match {
  readonly node: SyntaxNode;
  /** Undefined if it is too large. */
  tree(): Tree | undefined;
}

/** TypeScript has a second grammar, for files with JSX. */
export function grammarIn(language: string, path: string): Grammar | undefined {
  const grammar = grammarOf(path);
  return grammar === language || (grammar === 'tsx' && language === 'typescript') ? grammar : undefined;
}

/** What lies outside the pattern's metavariables. Those with no name get one, to be told from the rest. */
function fromPattern(pattern: string, language: string) {
  const names = new Set<string>();
  const named = pattern.replace(METAVARIABLE, (whole, more = '', name) => {
    if (name === undefined && more !== '$$') return whole;
    const own = name === undefined || name.startsWith('_') ? `UNNAMED${names.size}` : name;
    names.add(own);
    return `$${more}${own}`;
  });
  const demands = (hit: SyntaxNode) => {
    const free = [...names]
      .flatMap((name) => [hit.getMatch(name) ?? [], hit.getMultipleMatches(name)].flat())
      .map((it) => it.range());
    return (leaf: SyntaxNode) => {
      const { index } = leaf.range().start;
      return free.every(({ start, end }) => index < start.index || index >= end.index);
    };
  };
  // On its own, Go's `f(x)` parses as a conversion to the type `f`.
  const isCall = language === 'go' && /^\s*[\w$.]+\([\s\S]*\)\s*$/.test(named) && !/^\s*func\b/.test(named);
  const context = { context: `func _() { ${named} }`, selector: 'call_expression' };
  return { matcher: { rule: { pattern: isCall ? context : named } }, demands };
}

/** A rule does not say which nodes satisfied it, so every token and kind that it mentions counts as demanded. */
async function fromRule(text: string) {
  const value = (await import('yaml')).parse(text, { maxAliasCount: 10 });
  const { rule, constraints, utils } = value?.rule ? value : { rule: value, constraints: undefined, utils: undefined };
  const textsIn = (it: unknown): string[] => (typeof it === 'string' ? [it] : Object.values(it ?? {}).flatMap(textsIn));
  // ast-grep follows such a rule until the process dies.
  const usedBy = (it: unknown): unknown[] =>
    typeof it === 'object'
      ? Object.entries(it ?? {}).flatMap(([key, value]) => (key === 'matches' ? textsIn(value) : usedBy(value)))
      : [];
  for (const name of Object.keys(utils ?? {})) {
    const reached = new Set(usedBy(utils[name]));
    for (const next of reached) for (const further of usedBy(utils[next as string])) reached.add(further);
    if (reached.has(name)) throw new Error(`the utility "${name}" refers to itself`);
  }
  const written = textsIn([rule, constraints, utils]).join(' ').replace(METAVARIABLE, ' ');
  const words = new Set(written.match(/\w+|[^\w\s;,(){}[\].:]+/g));
  const parts = [...words].filter((word) => word.length > 2);
  const demands = (hit: SyntaxNode) => (leaf: SyntaxNode) => {
    const parent = leaf.parent();
    const isKeywordOfNamed =
      !leaf.isNamed() && parent !== null && (parent.id() === hit.id() || words.has(parent.kind()));
    return isKeywordOfNamed || words.has(leaf.text()) || parts.some((part) => leaf.text().includes(part));
  };
  return { matcher: { rule, constraints, utils }, demands };
}

function treeOf(
  hit: SyntaxNode,
  isLocal: (leaf: SyntaxNode) => boolean,
  isDemanded: (leaf: SyntaxNode) => boolean,
): Tree | undefined {
  const origin = hit.range().start.index;
  let [nodes, comments] = [0, false];
  function convert(node: SyntaxNode, depth: number): Tree[] {
    const kind = node.kind();
    comments ||= kind.includes('comment');
    if (kind.includes('comment') || (!node.isNamed() && PUNCTUATION.test(node.text()))) return [];
    nodes += depth > MAX_DEPTH ? MAX_NODES : 1;
    if (nodes > MAX_NODES) return [];
    const { start, end } = node.range();
    const place = { kind, start: start.index - origin, end: end.index - origin };
    const children = node.children();
    const isString = /string/.test(kind) && !children.some((it) => /substitution|interpolat/.test(it.kind()));
    if (children.length > 0 && !isString)
      return [{ ...place, children: children.flatMap((it) => convert(it, depth + 1)) }];
    const role = isLocal(node) ? 'local' : isDemanded(node) ? 'demanded' : undefined;
    return [
      { ...place, token: isString ? node.text().replace(/^'([^"]*)'$/s, '"$1"') : node.text(), role, children: [] },
    ];
  }
  const [tree = { kind: hit.kind(), start: 0, end: 0, children: [] }] = convert(hit, 0);
  return nodes > MAX_NODES ? undefined : { ...tree, comments };
}

/** Gives what finds a recipe's matches in a text, outermost first. */
export async function compileRecipe({ pattern, rule, language }: Recipe, syntax: SyntaxProvider) {
  const what = rule ? 'rule' : 'pattern';
  if (pattern.trim() === '' || pattern.length > MAX_RECIPE)
    throw new AditError(
      `the ${what} must have 1 to 10,000 characters`,
      'Put it in single quotes, or the shell takes its $NAMES.',
    );
  const empty = syntax.parse(language as Grammar, '');
  try {
    const { matcher, demands } = rule ? await fromRule(pattern) : fromPattern(pattern, language);
    empty.findAll(matcher);
    return (grammar: Grammar, text: string): Match[] => {
      const root = syntax.parse(grammar, withinGrammar(grammar, text));
      return root
        .findAll(matcher)
        .map((node) => ({ node, tree: () => treeOf(node, localTest(node, root), demands(node)) }));
    };
  } catch (error) {
    const cause = (error as Error).message.replace(/\s*\n\s*(\|->)?\s*/g, ' ').slice(0, 300);
    throw new AditError(
      `the ${what} cannot be used: ${cause}`,
      `Write one ast-grep ${what} for one node of ${language}.`,
    );
  }
}

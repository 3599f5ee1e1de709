import { AditError, type RecordOf } from '../../src/sdk/index.js';
import {
  type Language,
  languageNamed,
  languageOf,
  parseText,
  type SyntaxNode,
  type SyntaxProvider,
} from '../source/index.js';
import { type Leaf, MAX_DEPTH, treeOf } from './hit-tree.js';
import { LocalNames } from './locals.js';
import { type Found, patternMatcher, ruleMatcher } from './matchers.js';
import type { RECIPE } from './relations.js';
import { spanOf } from './spans.js';
import { textMatcher } from './text-matcher.js';
import type { Tree } from './tree.js';

const MAX_RECIPE = 10_000;
/** A node with more children than this has them read only once. */
const MANY_CHILDREN = 100;

export type Recipe = Pick<RecordOf<typeof RECIPE>, 'pattern' | 'rule' | 'search' | 'language'>;

export interface Match {
  readonly node: SyntaxNode;
  /** Of a text search: whether the text lies in no function, so that there is nothing to align. */
  readonly isStray: boolean;
  /** Whether it holds a deeper nest of other matches than a hit may. To read all such would take quadratic time. */
  isTooDeep(): boolean;
  /** Undefined if it is too large. */
  tree(): Tree | undefined;
}

/** The language of a file, if a recipe for the named one searches it. */
export function searchedLanguage(name: string, path: string): Language | undefined {
  const language = languageOf(path);
  const isSearched = language?.name === name || language?.dialectOf === name;
  return isSearched || languageNamed(name)?.alsoSearches?.test(path) ? language : undefined;
}

/** Those of these nodes, which are in the order of the text, that hold a nest of more than `MAX_DEPTH` of the others. */
function tooDeepAmong(nodes: readonly SyntaxNode[]): Set<SyntaxNode> {
  const tooDeep = new Set<SyntaxNode>();
  const open: { node: SyntaxNode; end: number }[] = [];
  for (const node of nodes) {
    const { start, end } = spanOf(node);
    while (open.length > 0 && open.at(-1)!.end <= start) open.pop();
    if (open.length > MAX_DEPTH) tooDeep.add(open.at(-1 - MAX_DEPTH)!.node);
    open.push({ node, end });
  }
  return tooDeep;
}

function matchesIn(root: SyntaxNode, text: string, language: Language, found: Found): Match[] {
  const locals = new LocalNames(root, language.localNames);
  const longLists = new Map<number, SyntaxNode[]>();

  function childrenOf(node: SyntaxNode): SyntaxNode[] {
    const children = longLists.get(node.id()) ?? node.children();
    if (children.length > MANY_CHILDREN) longLists.set(node.id(), children);
    return children;
  }

  /** Whether a dot or an arrow stands before it. A leaf that is the whole hit has only the text to tell by. */
  function isMember({ node, parent, previous }: Leaf): boolean {
    if (parent) return ['.', '->', '?->'].includes(previous?.kind() ?? '');
    const { start } = spanOf(node);
    return text[start - 1] === '.' && text[start - 2] !== '.';
  }

  function rolesIn(hit: SyntaxNode) {
    const isLocal = locals.testFor(hit);
    const isDemanded = found.demandsOf(hit);
    return (leaf: Leaf): Tree['role'] => {
      if (isLocal(leaf.node, isMember(leaf))) return 'local';
      return isDemanded(leaf) ? 'demanded' : undefined;
    };
  }

  const { nodes, strays } = found;
  let tooDeep: Set<SyntaxNode> | undefined;
  function isTooDeep(node: SyntaxNode): boolean {
    tooDeep ??= tooDeepAmong(nodes);
    return tooDeep.has(node);
  }
  return nodes.map((node) => ({
    node,
    isStray: strays?.has(node) ?? false,
    isTooDeep: () => isTooDeep(node),
    tree: () => (isTooDeep(node) ? undefined : treeOf(node, childrenOf, () => rolesIn(node))),
  }));
}

async function compileSearch(pattern: string, isRegex: boolean, syntax: SyntaxProvider) {
  const { spansIn, functionsWith } = await textMatcher(pattern, isRegex);
  return (language: Language, text: string): Match[] => {
    const spans = spansIn(text);
    if (spans.length === 0) return [];
    const root = parseText(syntax, language, text);
    return matchesIn(root, text, language, functionsWith(spans, root, language.parsedAs?.(text) ?? language.name));
  };
}

/** Gives what finds a recipe's matches in a text, outermost first. */
export async function compileRecipe({ pattern, rule, search, language: name }: Recipe, syntax: SyntaxProvider) {
  if (search) return compileSearch(pattern, search === 'regex', syntax);
  const what = rule ? 'rule' : 'pattern';
  if (pattern.trim() === '' || pattern.length > MAX_RECIPE)
    throw new AditError(
      `the ${what} must have 1 to 10,000 characters`,
      'Put it in single quotes, or the shell takes its $NAMES.',
    );
  const empty = syntax.parse(name, '');
  try {
    const matcher = rule
      ? await ruleMatcher(pattern)
      : patternMatcher(pattern, languageNamed(name)!, (text) => syntax.parse(name, text));
    empty.findAll(matcher.config);
    return (language: Language, text: string) => {
      const root = parseText(syntax, language, text);
      return matchesIn(root, text, language, { nodes: root.findAll(matcher.config), demandsOf: matcher.demandsOf });
    };
  } catch (error) {
    const cause = (error as Error).message.replace(/\s*\n\s*(\|->)?\s*/g, ' ').slice(0, 300);
    throw new AditError(`the ${what} cannot be used: ${cause}`, `Write one ast-grep ${what} for one node of ${name}.`);
  }
}

// Turns what the user wrote, a pattern or a rule, into what ast-grep runs.
import type { Language, SyntaxNode } from '../source/index.js';
import type { Leaf } from './hit-tree.js';
import { spanOf } from './spans.js';

const METAVARIABLE = /\$(\$\$?)?([A-Z_][A-Z0-9_]*)?/g;

export interface Matcher {
  readonly config: Parameters<SyntaxNode['findAll']>[0];
  /** Gives a test of whether the recipe itself demands a leaf of this hit. */
  demandsOf(hit: SyntaxNode): (leaf: Leaf) => boolean;
}

/** What a recipe finds in one file. */
export interface Found extends Pick<Matcher, 'demandsOf'> {
  /** In the order of the text, outermost first. */
  readonly nodes: readonly SyntaxNode[];
  /** Those that only mark where a text lies outside any function. */
  readonly strays?: ReadonlySet<SyntaxNode>;
}

/** A pattern demands all that lies outside its metavariables. Those with no name get one, so that they can be found. */
export function patternMatcher(pattern: string, language: Language, parse: (text: string) => SyntaxNode): Matcher {
  const names = new Set<string>();
  const named = pattern.replace(METAVARIABLE, (whole, more = '', name) => {
    if (name === undefined && more !== '$$') return whole;
    const own = name === undefined || name.startsWith('_') ? `UNNAMED${names.size}` : name;
    names.add(own);
    return `$${more}${own}`;
  });
  return {
    config: { rule: { pattern: language.patternContext?.(named, parse) ?? named } },
    demandsOf(hit) {
      const free = [...names].flatMap((name) => [hit.getMatch(name) ?? [], hit.getMultipleMatches(name)].flat());
      const spans = free.map(spanOf);
      return ({ node }) => {
        const at = spanOf(node).start;
        return spans.every(({ start, end }) => at < start || at >= end);
      };
    },
  };
}

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

function utilitiesUsedBy(rule: unknown): string[] {
  if (typeof rule !== 'object') return [];
  return Object.entries(rule ?? {}).flatMap(([key, value]) =>
    key === 'matches' ? textsIn(value) : utilitiesUsedBy(value),
  );
}

/** ast-grep follows a utility that refers to itself until the process dies. */
function refuseCycles(utils: Readonly<Record<string, unknown>>): void {
  for (const name of Object.keys(utils)) {
    const reached = new Set(utilitiesUsedBy(utils[name]));
    for (const next of reached) for (const further of utilitiesUsedBy(utils[next])) reached.add(further);
    if (reached.has(name)) throw new Error(`the utility "${name}" refers to itself`);
  }
}

/** A rule does not say which nodes satisfied it, so every token and kind that it mentions counts as demanded. */
export async function ruleMatcher(text: string): Promise<Matcher> {
  const value = (await import('./rule-yaml.js')).parseRule(text);
  const { rule, constraints, utils } = value?.rule ? value : { rule: value, constraints: undefined, utils: undefined };
  refuseCycles(utils ?? {});
  const written = textsIn([rule, constraints, utils]).join(' ').replace(METAVARIABLE, ' ');
  const words = new Set(written.match(/\w+|[^\w\s;,(){}[\].:]+/g));
  const longWords = [...words].filter((word) => word.length > 2);
  return {
    config: { rule, constraints, utils },
    demandsOf:
      (hit) =>
      ({ node, parent }) => {
        const isInMentioned = parent !== undefined && (parent.id() === hit.id() || words.has(parent.kind()));
        if (isInMentioned && !node.isNamed()) return true;
        const token = node.text();
        return words.has(token) || longWords.some((word) => token.includes(word));
      },
  };
}

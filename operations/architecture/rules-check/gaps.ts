// What the rules could not be held to.
import { type Omission, omission, pathMatcher, type RowOf } from '../../../src/sdk/index.js';
import type { PARSED } from '../../source/index.js';
import type { Rule } from '../relations.js';
import type { UNCHECKED, UNMATCHED } from './contract.js';
import type { Matchers } from './matchers.js';
import type { Import, Tree } from './tree.js';

type Unchecked = RowOf<typeof UNCHECKED>;
type Unmatched = RowOf<typeof UNMATCHED>;

const STATES: Readonly<Record<string, string>> = {
  recovered: 'it has syntax that the parser skipped',
  unsupported: 'adit cannot parse its language',
  no_grammar: 'its grammar is not installed',
};

/** What is imported may be an expression of many lines. */
const brief = (name: string) => name.replace(/\s*\n.*/s, ' ...');

/** `doubtful` are the imports of a package of which only a part is forbidden. */
export function uncheckedBy(
  rule: string,
  { isHeld, covers }: Matchers,
  { imports }: Tree,
  parsed: readonly RowOf<typeof PARSED>[],
  doubtful: readonly Import[],
): Unchecked[] {
  const ofImport = ({ path, line, name }: Import, why: string) => ({ rule, path, line, name: brief(name), why });
  const open = imports.filter((it) => it.resolution !== 'resolved' && it.resolution !== 'external' && covers(it));
  return [
    ...parsed
      .filter(({ path, state }) => state !== 'parsed' && isHeld(path))
      .map(({ path, state }) => ({ rule, path, line: null, name: null, why: STATES[state] ?? `not read: ${state}` })),
    ...open.map((it) => ofImport(it, it.why ?? it.resolution)),
    ...doubtful.map((it) => ofImport(it, 'it leads to a package of which only a part is forbidden')),
  ];
}

/** Each glob is tried alone, since a mistyped one would hide behind the others of its list. */
export function unmatchedBy(rule: Rule, code: readonly string[], all: readonly string[]): Unmatched[] {
  const sides = [
    [rule.is_acyclic ? 'acyclic' : 'from', rule.from, code],
    ['not_to', rule.not_to, all],
  ] as const;
  return sides.flatMap(([key, globs, paths]) => {
    const idle = [...new Set(globs)].filter((glob) => !glob.startsWith('!') && !paths.some(pathMatcher([glob])));
    if (idle.length === 0 && globs.length > 0 && !paths.some(pathMatcher(globs))) idle.push(globs.join(', '));
    return idle.map((glob) => ({ rule: rule.id, key, glob }));
  });
}

/** As omissions they reach every format, and --strict. The parser has already counted the files that it left out. */
export function omissionsOf(unchecked: readonly Unchecked[], unmatched: readonly Unmatched[]): Omission[] {
  const places = new Set(unchecked.flatMap(({ path, line }) => (line === null ? [] : `${path}:${line}`)));
  const rules = new Set(unmatched.map(({ rule }) => rule));
  const kinds = [
    [places, 'Imports that could not be followed, and so may break a rule'],
    [rules, 'Rules with a glob that matches no file'],
  ] as const;
  return kinds.flatMap(([subjects, what]) => {
    const [subject] = subjects;
    if (subject === undefined) return [];
    const reason = `${what} (${subject}${subjects.size > 1 ? ' and more' : ''})`;
    return omission('unsupported', reason, { count: subjects.size, subject });
  });
}

import { pathMatcher } from '../../../src/sdk/index.js';
import type { Rule } from '../relations.js';
import { packageMatcher } from './package-names.js';
import type { Import } from './tree.js';

export type PathTest = (path: string) => boolean;

/** A rule's globs, ready to match. */
export interface Matchers {
  readonly isHeld: PathTest;
  readonly isForbidden: PathTest;
  isForbiddenName(found: Import): boolean;
  /** Whether the rule has a say in this import. */
  covers(found: Import): boolean;
  /** Whether `except` lets this import through, to this file or else by its name. */
  isExcepted(found: Import, target?: string): boolean;
}

/** Each path is asked about once for each of its imports. */
function remembering(matches: PathTest): PathTest {
  const known = new Map<string, boolean>();
  return (path) => known.get(path) ?? known.set(path, matches(path)).get(path)!;
}

export function matchersOf(rule: Rule, matcherOf: (globs: readonly string[]) => PathTest = pathMatcher): Matchers {
  const isHeld = remembering(matcherOf(rule.from));
  const exceptions = rule.except.map(([from, to]) => ({
    from: remembering(matcherOf([from!])),
    to: remembering(matcherOf([to!])),
    toName: packageMatcher([to!]),
  }));
  return {
    isHeld,
    isForbidden: remembering(matcherOf(rule.not_to)),
    isForbiddenName: rule.not_to_packages.length > 0 ? packageMatcher(rule.not_to_packages) : () => false,
    covers: (found) => isHeld(found.path) && !(rule.allow_types && found.isOfTypes),
    isExcepted: (found, target) =>
      exceptions.some(({ from, to, toName }) => from(found.path) && (target ? to(target) : toName(found))),
  };
}

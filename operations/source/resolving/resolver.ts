// What an ecosystem's resolver is given and gives back.
import type { RowOf } from '../../../src/sdk/index.js';
import type { FACTS, MEMBERS } from '../relations.js';
import type { Project } from './project.js';

export type Fact = RowOf<typeof FACTS>;

export interface Resolution {
  readonly resolution: 'resolved' | 'external' | 'unresolved' | 'ambiguous';
  readonly target?: string;
  readonly target_package?: string;
  readonly why?: string;
}

/** One ecosystem's rules, made for one project. */
export interface Resolver {
  /** With the fact, if code declares it. A private one's manifest forbids publishing it. */
  readonly packages: readonly {
    readonly name: string;
    readonly path: string;
    readonly fact?: Fact;
    readonly isPrivate?: boolean;
  }[];
  readonly members?: readonly RowOf<typeof MEMBERS>[];
  /** Undefined for a `path` that turns out to be no import. A glob gives a list, and each item becomes a row. */
  resolve(fact: Fact): Resolution | readonly Resolution[] | undefined;
}

/** `code` is the ecosystem's own files, and `facts` are theirs. */
export type MakeResolver = (
  project: Project,
  code: readonly string[],
  facts: readonly Fact[],
) => Resolver | Promise<Resolver>;

export const EXTERNAL: Resolution = { resolution: 'external' };
export const unresolved = (why: string): Resolution => ({ resolution: 'unresolved', why });
export const COMPUTED = unresolved('it is computed at run time');

export function ambiguous(candidates: readonly string[]): Resolution {
  const more = candidates.length > 2 ? `, or ${candidates.length - 2} more` : '';
  return { resolution: 'ambiguous', why: `it could be ${candidates.toSorted().slice(0, 2).join(' or ')}${more}` };
}

/** Resolved if these are all one file, ambiguous if they are several, and undefined if there is none. */
export function oneOf(files: Iterable<string | undefined>): Resolution | undefined {
  const distinct = [...new Set(files)].filter((file) => file !== undefined);
  if (distinct.length > 1) return ambiguous(distinct);
  return distinct[0] === undefined ? undefined : { resolution: 'resolved', target: distinct[0] };
}

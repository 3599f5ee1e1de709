import type { RowOf } from '../../src/sdk/index.js';
import { isBot } from './people/bots.js';
import type { COMMITS } from './relations.js';
import { BULK_FILES, type COMMIT_ROLE_NAMES } from './roles.js';

type CommitRole = (typeof COMMIT_ROLE_NAMES)[number];

export interface Commit extends RowOf<typeof COMMITS> {
  readonly files: number;
  readonly exactRenames: number;
  readonly isListed: boolean;
}

export const VERSION = String.raw`v?\d+\.\d+(\.\d+)?([-+.]?[a-z][\w.]*)?`;
const TAIL = String.raw`( \(#\d+\)| \[[\w ]+\])*\.?$`;

export const RELEASE = new RegExp(
  [
    String.raw`^((chore|build)\(release\)|release(\(.*\))?):`,
    String.raw`^(\w+(\(.*\))?: )?(\[.*\] )?(bump(ed|ing)? (the )?version(?! (of|for|in)\b)|version bump|prepare (for )?(the )?(next )?release|version packages)\b`,
    String.raw`^(\w+(\(.*\))?: )?((release[ds]?|releasing|publish(ed)?|version|bump|prepare|start|to|for|cut) )*(\S+@)?${VERSION}( release)?${TAIL}`,
    String.raw`^(\w+(\(.*\))?: )?(release|publish) (\S+ )?${VERSION}${TAIL}`,
    `^(chore: )?(release|publish)${TAIL}`,
  ].join('|'),
  'i',
);

type Rule = readonly [CommitRole, why: string, applies: (commit: Commit) => boolean];

export const LISTED: Rule = ['ignored', 'it is listed in .git-blame-ignore-revs', ({ isListed }) => isListed];

/** The first rule that holds decides. */
export const RULES: readonly Rule[] = [
  LISTED,
  ['bulk', `it changes more than ${BULK_FILES} files`, ({ files }) => files > BULK_FILES],
  ['move', 'it only renames files', ({ files, exactRenames }) => files > 0 && files === exactRenames],
  ['release', 'its subject is that of a release', ({ subject }) => RELEASE.test(subject)],
  ['bot', 'its author is a bot', ({ author }) => isBot(author)],
];

import type { RowOf } from '../../../src/sdk/index.js';
import type { COMMITS } from '../../git/index.js';
import { BULK_FILES, type COMMIT_ROLE_NAMES } from '../roles.js';

export type Role = (typeof COMMIT_ROLE_NAMES)[number];

export interface Commit extends RowOf<typeof COMMITS> {
  readonly files: number;
  readonly exactRenames: number;
  readonly isListed: boolean;
}

const VERSION = String.raw`v?\d+\.\d+(\.\d+)?([-+.]?[a-z][\w.]*)?`;
/** A bare number is a ticket's, and no version. */
const TRUNK = String.raw`(main|master|develop|dev|trunk|next|maint|stable|[\d-]+-stable|(v\d+|\d+(?=\.))(\.\d+)*(\.x)?(-\w+)?)`;
const TAIL = String.raw`( \(#\d+\)| \[[\w ]+\])*\.?$`;

const BOT =
  /\[bot\]|\b(dependabot|renovate|greenkeeper|github-actions|pre-commit-ci|semantic-release|weblate)\b|[-_ ]bot <|^bot </i;
const BOTS_BRANCH = /^Merge .*\b(dependabot|renovate|greenkeeper|pre-commit-ci)[/-]/;
const SYNC = new RegExp(
  `^Merge (remote-tracking )?branch '((origin|upstream)/)?${TRUNK}'|^Merge (tag|branch) '[\\w-]+-\\d+\\.\\d+\\.(\\d+|x)'(?! of )|^Merge (tag '?${VERSION}|${TRUNK} (in)?to )|^Sync with `,
  'i',
);
const RELEASE = new RegExp(
  [
    String.raw`^((chore|build)\(release\)|release(\(.*\))?):`,
    String.raw`^(\w+(\(.*\))?: )?(\[.*\] )?(bump(ed|ing)? (the )?version(?! (of|for|in)\b)|version bump|prepare (for )?(the )?(next )?release|version packages)\b`,
    String.raw`^(\w+(\(.*\))?: )?((release[ds]?|releasing|publish(ed)?|version|bump|prepare|start|to|for|cut) )*(\S+@)?${VERSION}( release)?${TAIL}`,
    String.raw`^(\w+(\(.*\))?: )?(release|publish) (\S+ )?${VERSION}${TAIL}`,
    `^(chore: )?(release|publish)${TAIL}`,
  ].join('|'),
  'i',
);

/** The first rule that holds decides. */
export const RULES: readonly (readonly [Role, why: string, (commit: Commit) => boolean])[] = [
  ['ignored', 'it is listed in .git-blame-ignore-revs', ({ isListed }) => isListed],
  ['bulk', `it changes more than ${BULK_FILES} files`, ({ files }) => files > BULK_FILES],
  ['move', 'it only renames files', ({ files, exactRenames }) => files > 0 && files === exactRenames],
  ['sync', 'it merges a long-lived branch', ({ parents, subject }) => parents > 1 && SYNC.test(subject)],
  ['release', 'its subject is that of a release', ({ subject }) => RELEASE.test(subject)],
  ['bot', 'its author is a bot', ({ author }) => BOT.test(author)],
  ['bot', "it merges a bot's branch", ({ parents, subject }) => parents > 1 && BOTS_BRANCH.test(subject)],
];

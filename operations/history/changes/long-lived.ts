import { RELEASE, VERSION } from '../commit-rules.js';
import type { Arrival } from '../log/arrivals.js';

/** A bare number is a ticket's, and no version. */
const SHARED_BRANCH = String.raw`(develop(ment)?|dev|staging|next|maint|stable|[\d-]+-stable|release[/-]\S+?|(v\d+|\d+(?=\.))(\.\d+)*(\.x)?(-\w+)?)`;
/** A pull request from a fork's `main` is ordinary work, so these count only in git's own subjects. */
const TRUNK = `(main|master|trunk|${SHARED_BRANCH})`;
const SUBJECT = new RegExp(
  [
    `^Merge (remote-tracking )?branch '((origin|upstream)/)?${TRUNK}'`,
    String.raw`^Merge (tag|branch) '[\w-]+-\d+\.\d+\.(\d+|x)'(?! of )`,
    `^Merge (tag '?${VERSION}|${TRUNK} (in)?to )`,
    String.raw`^Merge pull request #\d+ from [^/\s]+/${SHARED_BRANCH}$`,
    String.raw`^Merged in ${SHARED_BRANCH}(\s|$)`,
    '^Sync with ',
  ].join('|'),
  'i',
);
const BRANCH_NAME = /^Merge (?:remote-tracking )?branch '([^']+)'|^Merge pull request #\d+ from (\S+)/;
const MOST_AUTHORS = 4;

/** Is asked about each merge in turn, oldest first, since a branch that goes on after its merge is long-lived too. */
export class LongLivedBranches {
  /** By step: the last commit of each merged branch, and the name under which it came in. */
  readonly tips = new Map<number, { tip: Arrival; branch: string }>();

  /** `earlier` is the name under which the commit that the branch starts from was merged, before this history. */
  includes(merge: Arrival, subject: string, authors: number, earlier: string | undefined): boolean {
    const branch = BRANCH_NAME.exec(subject)?.slice(1).join('') ?? subject.replace(/\d+/g, '');
    const goesOn = (this.tips.get(merge.brought[0]?.parents[0] ?? Number.NaN)?.branch ?? earlier) === branch;
    for (const tip of merge.brought) if (merge.parents.includes(tip.step)) this.tips.set(tip.step, { tip, branch });
    const hasBranches = merge.brought.some(({ brought }) => brought.length > 0);
    return goesOn || hasBranches || authors > MOST_AUTHORS || SUBJECT.test(subject) || RELEASE.test(subject);
  }
}

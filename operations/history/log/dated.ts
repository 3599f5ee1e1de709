import {
  type CommitFacts,
  type CommitList,
  type GitProvider,
  type GitSource,
  type WindowRequest,
  windowSize,
} from '../../git/index.js';
import { possibleDates } from '../period/impossible-dates.js';

function withDates(facts: readonly CommitFacts[], basisTime: readonly number[]) {
  const { written, now } = possibleDates([
    ...facts.toReversed(),
    ...basisTime.map((time) => ({ time, authorTime: time })),
  ]);
  return { commits: facts.map((it, index) => Object.assign(it, { written: written[facts.length - 1 - index]! })), now };
}

/** Several nodes of a run get the same list. */
const dated = new WeakMap<readonly CommitFacts[], ReturnType<typeof withDates>>();

/**
 * Every commit but the merges, newest first, whatever the window: who is who and which date is wrong must not depend on
 * the question. Each has the time when it was `written`, and ages count back from `now`.
 */
export async function readDatedCommits(
  git: GitProvider,
  source: GitSource,
  { commits }: CommitList,
  { limits, workers }: Omit<WindowRequest, 'window'>,
) {
  const count = windowSize(commits, { window: 'all', limits, workers });
  const facts = await git.facts(source, commits, count);
  const basisTime = commits[0]?.commit === source.commit ? [] : [await git.commitTime(source)];
  if (!dated.has(facts)) dated.set(facts, withDates(facts, basisTime));
  return dated.get(facts)!;
}

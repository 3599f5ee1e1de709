import { type Change, type KnownFile, RECENT } from './known-file.js';
import { nameKeys } from './names.js';
import type { Past } from './past.js';
import { overlapWith, recentChanges } from './shared-changes.js';
import { add, bestFirst, type Candidate, Tally } from './tally.js';

// docs/reference/check.md gives the formula, and docs/reference/accuracy.md how these were chosen.
const HALF_WEIGHT_RANK = 3;
const PRIOR = 0.5;
const NAME_WEIGHTS: Record<string, number> = { stem: 0.4, word: 0.2, folder: 0.1 };
const NAME_FADE = 1.5;
/** A part of a name that more files share says nothing. */
const MOST_ALIKE = 60;
const SECOND_STEP = { weight: 0.1, from: 3 };
const ACTIVITY = { weight: 0.1, commits: 500, fewestCommits: 100, leastAlone: 0.02 };

/** Each file's share of a file's recent changes. Newer and smaller ones weigh more, and those with more of the query. */
function votesFromCommits(file: KnownFile, overlap: (change: Change) => number) {
  const votes = new Map<KnownFile, number>();
  let total = 0;
  recentChanges(file.changes, RECENT, (change, rank) => {
    if (change.length === 1) return;
    const shared = overlap(change);
    const size = change.length * Math.sqrt(Math.sqrt(change.length));
    const weight = (HALF_WEIGHT_RANK * shared * Math.sqrt(shared)) / ((HALF_WEIGHT_RANK + rank) * size);
    total += weight;
    for (const other of change) add(votes, other, weight);
  });
  for (const [other, weight] of votes) votes.set(other, weight / (PRIOR + total));
  return { votes, total };
}

function votesFromNames(past: Past, file: KnownFile): Map<KnownFile, number> {
  const votes = new Map<KnownFile, number>();
  for (const key of nameKeys(file.path!)) {
    const alike = past.named(key, MOST_ALIKE + 1) ?? [];
    const others = alike.length - Number(alike.includes(file));
    if (others === 0 || others > MOST_ALIKE) continue;
    for (const other of alike) add(votes, other, NAME_WEIGHTS[key.slice(0, key.indexOf(' '))]! / others);
  }
  return votes;
}

/** Each file's share of the repository's recent commits. It is the same for any query. */
export function activityOf(past: Past) {
  const changes = past.newest(ACTIVITY.commits);
  const shares = new Map<KnownFile, number>();
  let total = 0;
  recentChanges(changes, ACTIVITY.commits, (change, age) => {
    total += 1 / (2 + age);
    for (const file of change) add(shares, file, 1 / ((2 + age) * Math.sqrt(change.length)));
  });
  for (const [file, weight] of shares) shares.set(file, weight / total);
  return { shares, changes: changes.length };
}

/** One file says little, so its best partners also speak for theirs. They add no candidate. */
function takeSecondStep({ candidates }: Tally): void {
  const least =
    Float64Array.from(candidates.values(), ({ score }) => score)
      .sort()
      .at(-SECOND_STEP.from) ?? 0;
  const partners = bestFirst([...candidates.values()].filter(({ score }) => score >= least))
    .slice(0, SECOND_STEP.from)
    .map(({ file, score }) => ({ file, score }));
  for (const { file, score } of partners) {
    for (const [other, share] of votesFromCommits(file, () => 1).votes) {
      const candidate = candidates.get(other);
      if (candidate && other !== file) candidate.score += SECOND_STEP.weight * score * share;
    }
  }
}

/** Scores the live files that may need a change along with the query's. */
export function tallyOf(past: Past, query: readonly KnownFile[], activity: ReturnType<typeof activityOf>): Tally {
  const asked = new Set(query);
  const overlap = overlapWith(asked);
  const tally = new Tally(asked);
  for (const file of query) {
    const { votes, total } = votesFromCommits(file, overlap);
    for (const [other, share] of votes) tally.count(other, file, 'shared', share);
    // Names matter less the more history there is.
    for (const [other, weight] of votesFromNames(past, file))
      tally.count(other, file, 'alike', weight / (1 + NAME_FADE * total));
  }
  if (query.length === 1) takeSecondStep(tally);

  const known =
    activity.changes >= ACTIVITY.fewestCommits ? query.find(({ changes }) => changes.length > 0) : undefined;
  for (const [file, share] of activity.shares) {
    if (known && share >= ACTIVITY.leastAlone) tally.count(file, known, 'alike', 0);
    const candidate = tally.candidates.get(file);
    if (candidate) candidate.score += ACTIVITY.weight * share;
  }
  return tally;
}

/** The same, most likely first. */
export function rank(past: Past, query: readonly KnownFile[], activity = activityOf(past)): Candidate[] {
  return bestFirst(tallyOf(past, query, activity).candidates.values());
}

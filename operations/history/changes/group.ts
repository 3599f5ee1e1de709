// A change is what reached the main line at once: a commit, or the ordinary commits of a merged branch.
import { concatenate, Frame, gather, numberColumn, type RecordOf } from '../../../src/sdk/index.js';
import { type BASIS, runsOf } from '../../git/index.js';
import { type Arrival, arrivalsOf } from '../log/arrivals.js';
import { type ANCESTRY, COMMITS, type HISTORY_KIND, MEMBERS, type MERGES, type TOUCHES } from '../relations.js';
import { BULK_FILES, type COMMIT_ROLES } from '../roles.js';
import { LongLivedBranches } from './long-lived.js';

interface CommitHistory {
  readonly commits: Frame<typeof COMMITS>;
  readonly ancestry: Frame<typeof ANCESTRY>;
  readonly merges: Frame<typeof MERGES>;
  readonly basis: RecordOf<typeof BASIS>;
  readonly touches: Frame<typeof TOUCHES>;
  readonly labels: Frame<typeof COMMIT_ROLES>;
  /** For a history that goes on from another: the branch whose merged tip is a commit's first parent, if any. */
  branchBefore?(commit: string): string | undefined;
}

const NOTHING_GROUPED = { merged_commits: 0, branches_joined: 0, branches_opened: 0 };

interface Change {
  /** Positions of commits, oldest first. */
  readonly members: readonly number[];
  readonly merge?: Arrival;
  readonly landed: number;
}

/** The ordinary commits of each merged branch that is one change. A commit with a role stays apart, and keeps it. */
function joinBranches(arrivals: readonly Arrival[], { commits, merges, touches, labels, branchBefore }: CommitHistory) {
  const mergeAt = new Map(merges.rows().map((merge) => [merge.step, merge]));
  const idOf = ({ step, position }: Arrival) =>
    mergeAt.get(step)?.commit ?? (commits.cell('commit', position) as string);
  const labelled = new Set(labels.columns.position.values);
  const rowsAt = new Map(runsOf(touches.columns.position.values).map((rows) => [rows.position, rows]));
  const filesAt = (position: number) => {
    const { start = 0, end = 0 } = rowsAt.get(position) ?? {};
    return Array.from(touches.columns.file.values.subarray(start, end));
  };
  const longLived = new LongLivedBranches();
  const joined = new Map<Arrival, number[]>();
  const opened = new Set<Arrival>();
  for (const merge of arrivals.filter(({ parents }) => parents.length > 1)) {
    const members = merge.brought.map(({ position }) => position).filter((it) => it >= 0 && !labelled.has(it));
    const authors = new Set(members.map((position) => commits.columns.author.values[position])).size;
    const earlier = merge.brought[0] && branchBefore?.(idOf(merge.brought[0]));
    const isLongLived = longLived.includes(merge, mergeAt.get(merge.step)!.subject, authors, earlier);
    if (isLongLived || new Set(members.flatMap(filesAt)).size > BULK_FILES) opened.add(merge);
    else if (members.length > 0) joined.set(merge, members);
  }
  const tips = () => Array.from(longLived.tips.values(), ({ tip, branch }) => ({ commit: idOf(tip), branch }));
  return { joined, opened, tips };
}

/** In the order in which they reached the main line. Those that came before the window are left out. */
function listChanges(history: CommitHistory) {
  const arrivals = arrivalsOf(history.ancestry);
  const { joined, opened, tips } = joinBranches(arrivals, history);
  const taken = new Set([...joined.values()].flat());
  const changes: Change[] = [];
  const grouping = { ...NOTHING_GROUPED };
  let landed = history.basis.extracted_transitions - arrivals.filter(({ broughtBy }) => !broughtBy).length;
  for (const arrival of arrivals) {
    const { position, brought } = arrival;
    const members = joined.get(arrival);
    if (landed >= 0) {
      if (members) changes.push({ members, merge: arrival, landed });
      else if (position >= 0 && !taken.has(position)) changes.push({ members: [position], landed });
      if (position >= 0 && arrival.broughtBy) grouping.merged_commits++;
      if (members && members.length > 1) grouping.branches_joined++;
      if (opened.has(arrival) && brought.length > 1) grouping.branches_opened++;
    }
    if (!arrival.broughtBy) landed++;
  }
  return { changes, grouping, tips };
}

/** A merged branch goes by its merge, but its author is that of its first commit, and not whoever merged it. */
function describe(changes: readonly Change[], { commits, merges }: CommitHistory): Frame<typeof COMMITS> {
  const firsts = changes.map(({ members }) => members[0]!);
  // The merges' rows follow those of the commits.
  const rowOfStep = new Map(Array.from(merges.columns.step.values, (step, row) => [step, commits.length + row]));
  const heads = changes.map(({ merge }, index) => (merge ? rowOfStep.get(merge.step)! : firsts[index]!));
  const ofHeads = (name: 'commit' | 'time' | 'subject') =>
    gather(concatenate([commits.columns[name], merges.columns[name]]), heads);
  const parents = changes.map(
    ({ merge }, index) => merge?.parents.length ?? commits.columns.parents.values[firsts[index]!]!,
  );
  return new Frame(COMMITS, {
    position: numberColumn(changes.map((_, position) => position)),
    commit: ofHeads('commit'),
    time: ofHeads('time'),
    parents: numberColumn(parents),
    author: gather(commits.columns.author, firsts),
    subject: ofHeads('subject'),
  });
}

/** Each change as a row like a commit's, and the commits that it is made of. */
export function groupCommits(history: CommitHistory, kind: (typeof HISTORY_KIND.of)[number]) {
  const { commits } = history;
  if (kind === 'commits' || history.ancestry.length === 0) {
    const { position } = commits.columns;
    const members = new Frame(MEMBERS, { member: position, position, landed: position });
    return { commits, members, grouping: NOTHING_GROUPED, tips: () => [] };
  }
  const { changes, grouping, tips } = listChanges(history);
  const members = new Frame(MEMBERS, {
    member: numberColumn(changes.flatMap((change) => change.members)),
    position: numberColumn(changes.flatMap((change, position) => change.members.map(() => position))),
    landed: numberColumn(changes.flatMap((change) => change.members.map(() => change.landed))),
  });
  return { commits: describe(changes, history), members, grouping, tips };
}

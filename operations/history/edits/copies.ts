// Cherry-picks whose original is in the history too. A copy keeps the author, the author's time and the subject.
import { append } from '../../../src/sdk/index.js';
import type { CommitList, CommitNode, GitProvider, GitSource } from '../../git/index.js';
import { isMerge } from '../log/graph.js';
import { spanTo } from '../log/span.js';
import { Descent } from './descent.js';

interface Search {
  readonly git: GitProvider;
  readonly source: GitSource;
  readonly partialClone: string | null;
}

/** A list that has every commit on a branch parallel to one of the newest `count`, and how far back in it they lie. */
async function withParallels({ git, source }: Search, list: CommitList, count: number) {
  const { graph = [], commits } = list;
  const listed = new Set(graph.map(({ commit }) => commit));
  const forks = new Set(graph.flatMap(({ parents }) => parents.filter((parent) => !listed.has(parent))));
  const hasRoot = graph.some(({ parents }) => parents.length === 0);
  // A list that starts after some commit lacks what lies beside a branch that parted before then.
  if (forks.size > (hasRoot ? 0 : 1)) {
    const wider = await (hasRoot ? git.history(source, 'commits') : git.historyBeside(source, [...forks]));
    return { list: wider, span: wider.graph ?? [] };
  }
  return { list, span: spanTo(list, [commits[count - 1]?.commit]) };
}

/** Leaves out the commits through which every line of descent passes, since nothing is parallel to those. */
function besideOthers(span: readonly CommitNode[]): Set<string> {
  const beside = new Set<string>();
  const open = new Set<string>();
  let hasPassedRoot = false;
  for (const { commit, parents } of span) {
    open.delete(commit);
    if (open.size > 0 || hasPassedRoot) beside.add(commit);
    for (const parent of parents) open.add(parent);
    hasPassedRoot ||= parents.length === 0;
  }
  return beside;
}

function groupsOf(commits: readonly string[], keyOf: (commit: string) => string | undefined) {
  const groups = new Map<string, string[]>();
  for (const commit of commits) {
    const key = keyOf(commit);
    if (key) append(groups, key, commit);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/**
 * The original of each copy among commits with one patch, given in the order in which they reached the main line.
 * One that follows another applies the change again, as after a revert, so it can only be a copy of one that does too.
 */
function originalsAmong(twins: readonly string[], descent: Descent): [copy: string, original: string][] {
  const firsts = new Map<number, string>();
  const rounds = new Map<string, number>();
  return twins.flatMap((commit, index) => {
    const earlier = descent.ancestorsAmong(commit, twins.slice(0, index));
    const round = 1 + earlier.reduce((most, ancestor) => Math.max(most, rounds.get(ancestor)!), 0);
    rounds.set(commit, round);
    if (firsts.has(round)) return [[commit, firsts.get(round)!]];
    firsts.set(round, commit);
    return [];
  });
}

/**
 * The copies among the newest `count` commits, each with its original: the one that reached the main line first, so
 * that no later merge changes a role. `unchecked` are those that lack a blob.
 */
export async function findCopies(search: Search, newest: CommitList, count: number) {
  const { git, source, partialClone } = search;
  if (count === 0 || !newest.graph?.some(isMerge)) return { originals: new Map<string, string>(), unchecked: [] };
  const { list, span } = await withParallels(search, newest, count);
  const facts = await git.factsOf(source, list.commits, besideOthers(span));
  const asked = new Set(newest.commits.slice(0, count).map(({ commit }) => commit));
  const alike = groupsOf([...facts.keys()], (commit) => {
    const { authorTime, author, subject } = facts.get(commit)!;
    return `${authorTime} ${author}\n${subject}`;
  }).filter((group) => group.some((commit) => asked.has(commit)));

  const descent = new Descent(alike.length > 0 ? span : []);
  const parallel = alike.map((group) => descent.inOrderOfArrival(group)).filter((group) => !descent.isOneLine(group));
  const patches = await git.patches(source, list.commits, new Set(parallel.flat()), partialClone);
  const twins = parallel.flatMap((group) => groupsOf(group, (commit) => patches.get(commit)));
  return {
    originals: new Map(twins.flatMap((group) => originalsAmong(group, descent))),
    unchecked: parallel.flatMap((group) => group.slice(1)).filter((it) => asked.has(it) && !patches.has(it)),
  };
}

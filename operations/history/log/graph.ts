import { Frame, numberColumn } from '../../../src/sdk/index.js';
import type { CommitList, CommitNode, GitProvider, GitSource } from '../../git/index.js';
import { ANCESTRY, MERGES } from '../relations.js';

export const isMerge = ({ parents }: CommitNode) => parents.length > 1;

/** All the merges of a history, each with one of its parents. The provider caches by a whole list. */
export function mergeLinks({ graph = [] }: CommitList, side = 0) {
  return graph.filter(isMerge).map(({ commit, parents }) => ({ commit, parent: parents[side] ?? null }));
}

/** How the commits of a span descend from each other. The newest of the list has the position `size - 1`. */
export async function readGraph(
  git: GitProvider,
  source: GitSource,
  list: CommitList,
  span: readonly CommitNode[],
  size: number,
) {
  const merges = span.filter(isMerge);
  const steps = merges.length > 0 ? span.toReversed() : [];
  const stepOf = new Map(steps.map(({ commit }, step) => [commit, step]));
  const positionOf = new Map(
    list.commits.slice(0, steps.length).map(({ commit }, index) => [commit, size - 1 - index]),
  );
  const columns: Record<keyof typeof ANCESTRY.columns, number[]> = { step: [], side: [], position: [], parent: [] };
  for (const [step, { commit, parents }] of steps.entries()) {
    for (let side = 0; side < Math.max(1, parents.length); side++) {
      columns.step.push(step);
      columns.side.push(side);
      columns.position.push(positionOf.get(commit) ?? Number.NaN);
      columns.parent.push(stepOf.get(parents[side] ?? '') ?? Number.NaN);
    }
  }
  const facts = await git.facts(source, mergeLinks(list), merges.length);
  const described = merges.map(({ commit }, index) => {
    return { step: stepOf.get(commit)!, commit, time: facts[index]!.time, subject: facts[index]!.subject };
  });
  return {
    ancestry: new Frame(ANCESTRY, {
      step: numberColumn(columns.step),
      side: numberColumn(columns.side),
      position: numberColumn(columns.position),
      parent: numberColumn(columns.parent),
    }),
    merges: Frame.fromRows(MERGES, described.reverse()),
  };
}

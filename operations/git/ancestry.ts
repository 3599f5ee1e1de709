import { Frame, numberColumn, type RecordOf } from '../../src/sdk/index.js';
import { ANCESTRY, type COMMITS, MERGE_MOVES, type PARTIAL_CLONE } from './relations.js';
import type { CommitList, GitProvider, GitSource } from './types.js';

/** How the commits of a window descend from each other, and what the merges among them moved by themselves. */
export async function findAncestry(
  git: GitProvider,
  {
    source,
    blobs,
    commits,
  }: { source: GitSource; blobs: RecordOf<typeof PARTIAL_CLONE>; commits: Frame<typeof COMMITS> },
  { graph = [] }: CommitList,
) {
  const { commit, position } = commits.columns;
  const positionOf = new Map(Array.from(commit.values, (id, row) => [commit.dictionary![id]!, position.values[row]!]));
  const window = graph.slice(0, graph.findLastIndex((node) => positionOf.has(node.commit)) + 1);
  const merges = window.filter(({ parents }) => parents.length > 1);
  const steps = merges.length > 0 ? window.toReversed() : [];
  const stepOf = new Map(steps.map((node, step) => [node.commit, step]));
  const columns: Record<keyof typeof ANCESTRY.columns, number[]> = { step: [], side: [], position: [], parent: [] };
  for (const [step, { commit: id, parents }] of steps.entries()) {
    for (let side = 0; side < Math.max(1, parents.length); side++) {
      columns.step.push(step);
      columns.side.push(side);
      columns.position.push(positionOf.get(id) ?? Number.NaN);
      columns.parent.push(stepOf.get(parents[side] ?? '') ?? Number.NaN);
    }
  }
  const found = await git.mergeMoves(source, graph, new Set(merges.map((node) => node.commit)), blobs.partial_clone);
  return {
    ancestry: new Frame(ANCESTRY, {
      step: numberColumn(columns.step),
      side: numberColumn(columns.side),
      position: numberColumn(columns.position),
      parent: numberColumn(columns.parent),
    }),
    grafts: Frame.fromRows(
      MERGE_MOVES,
      found.map(({ commit: id, side, from, to }) => ({ step: stepOf.get(id)!, side, from, to })),
    ).sorted(),
    blindMerges: new Set(found.flatMap((it) => (it.exact && it.from === null ? it.commit : []))).size,
  };
}

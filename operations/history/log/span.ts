import type { CommitList, CommitNode } from '../../git/index.js';

/** The ids of the first parents, from the basis back. */
export function mainLineOf({ graph = [] }: CommitList): string[] {
  const line: string[] = [];
  let next = graph[0]?.commit;
  for (const { commit, parents } of graph) {
    if (commit !== next) continue;
    line.push(commit);
    next = parents[0];
  }
  return line;
}

/** How many of the newest commits it takes to hold all that `earlier` does not reach. */
export function countAfter({ commits, graph = [] }: CommitList, earlier: string | undefined): number {
  if (earlier === undefined) return commits.length;
  const reached = new Set([earlier]);
  for (const { commit, parents } of graph) if (reached.has(commit)) for (const parent of parents) reached.add(parent);
  return commits.findLastIndex(({ commit }) => !reached.has(commit)) + 1;
}

/**
 * The newest commits and merges, from `oldest` back to where its branches meet. What one of them did before a window
 * still decides which file a path is within it. Branches with roots of their own never meet.
 */
export function spanTo({ graph = [] }: CommitList, oldest: readonly (string | undefined)[]): readonly CommitNode[] {
  const last = graph.findLastIndex(({ commit }) => oldest.includes(commit));
  const open = new Set<string>();
  for (const [index, { commit, parents }] of graph.entries()) {
    if (parents.length === 0) break;
    open.delete(commit);
    for (const parent of parents) open.add(parent);
    if (index >= last && open.size === 1) return graph.slice(0, index + 1);
  }
  return graph;
}

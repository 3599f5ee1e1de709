import type { Run } from '../../../src/sdk/index.js';
import { EVENTS } from '../../git/index.js';
import { packIds } from '../anchored.js';
import { readChanges } from '../changes/read.js';
import type contract from './contract.js';

/** Advice looks no further back along the main line. */
const KEPT_LANDINGS = 400;

export const run: Run<typeof contract> = async ({ inputs, parameters, limits, workers, providers: { git } }) => {
  const { source } = inputs;
  const [list, tree] = await Promise.all([git.history(source, 'commits'), git.tree(source)]);
  const live = [...new Set(tree.map(({ path }) => path))];
  const request = { ...parameters, limits, workers };
  const { commits, touches, labels, grouping, basis, tips, landings, lineage, omissions } = await readChanges(
    git,
    inputs,
    list,
    request,
    async () => live,
  );

  const today = lineage.today();
  const holders = lineage.lastHolders();
  const isLive = new Set(live);
  const names = Array.from(holders, ([path, file]) => ({ path, file, live: isLive.has(path) }));
  const extent = { changes: commits.length, files: today.length, landings: landings.length };
  return {
    outputs: {
      touches,
      labels,
      commits: commits.as(EVENTS),
      ids: packIds(commits),
      landings: landings.slice(-KEPT_LANDINGS),
      names,
      tips: tips(),
      extent,
      grouping,
      basis,
    },
    omissions,
  };
};

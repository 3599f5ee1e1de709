import type { Run } from '../../../src/sdk/index.js';
import { groupCommits } from '../changes/group.js';
import { possibleTimes } from '../period/impossible-dates.js';
import type contract from './contract.js';

/** The basis may be a merge that is no change of its own. Merges are listed oldest first, and it has the last step. */
function basisTime({ commits, merges, ancestry }: Parameters<Run<typeof contract>>[0]['inputs']): number {
  const isMerge = Number.isNaN(ancestry.columns.position.values.at(-1));
  const ofMerge = isMerge ? merges.columns.time.values.slice(-1) : [];
  return possibleTimes([...commits.columns.time.values, ...ofMerge]).at(-1) ?? 0;
}

export const run: Run<typeof contract> = ({ inputs, parameters }) => {
  const { commits, members, grouping } = groupCommits(inputs, parameters.history);
  return { outputs: { commits, members, grouping, basis: inputs.basis, clock: { time: basisTime(inputs) } } };
};

import type { Run } from '../../../src/sdk/index.js';
import { ignoredRevs } from '../../git/index.js';
import type contract from './contract.js';

/** The anchor lies at most this far back, and stays for half as many commits on average. */
const REACH = 256;

/** The one with the lowest id, which the next commit most likely leaves so. In a short history it is the first. */
function anchorIn(mainLine: readonly string[]): string | undefined {
  return mainLine.length < REACH ? mainLine.at(-1) : mainLine.toSorted()[0];
}

export const run: Run<typeof contract> = async ({ inputs: { source, blobs }, parameters, providers: { git } }) => {
  // A window starts elsewhere with each new commit, so nothing before the basis would stay.
  const [mainLine, { ignored_revs, omissions }] = await Promise.all([
    parameters.window === 'all' ? git.mainLine(source, REACH) : [],
    ignoredRevs(git, source, blobs),
  ]);
  const commit = anchorIn(mainLine) ?? source.commit;
  return { outputs: { source: { ...source, commit }, ignored_revs }, omissions };
};

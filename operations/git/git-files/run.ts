import type { Run } from '../../../src/sdk/index.js';
import { allFiles, ignoredRevs } from '../files.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs: { source, blobs }, providers: { git } }) => {
  const [all, ignored] = await Promise.all([allFiles(git, source, blobs), ignoredRevs(git, source, blobs)]);
  return {
    outputs: { files: all.files, ignored_revs: ignored.ignored_revs },
    omissions: [...all.omissions, ...ignored.omissions],
    consumption: { files: all.files.length },
  };
};

import type { Run } from '../../../src/sdk/index.js';
import { listRevision } from '../list.js';
import type contract from './contract.js';
import { pinWorkTree } from './work-tree.js';

export const run: Run<typeof contract> = async ({ parameters, providers: { git, source }, limits }) => {
  const tree = parameters.rev === undefined ? await source.workTree() : undefined;
  if (tree) return pinWorkTree(tree, parameters, limits);
  const basis = await git.resolve(parameters.rev ?? 'HEAD');
  const reply = await listRevision(git, basis, parameters, limits);
  return { ...reply, source: { id: `git:${basis.object_format}`, revision: basis.commit } };
};

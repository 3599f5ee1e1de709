import type { Run } from '../../../src/sdk/index.js';
import { extractHistory } from '../extract.js';
import type contract from './contract.js';

const PATH_RULES = {
  comparison: 'git_bytes',
  case_sensitive: true,
  unicode_normalization: 'none',
  trailing_slash: false,
  symlinks_resolved: false,
  submodules_resolved: false,
  invalid_utf8: 'bytes:// and percent-encoding',
};

export const run: Run<typeof contract> = async ({
  inputs: { source },
  parameters,
  limits,
  workers,
  providers: { git },
}) => {
  const most = Math.min(limits.max_rows, parameters.window === 'all' ? limits.max_rows : parameters.window);
  const { list, readChanges } = await git.firstParentChanges(source, most);
  const reply = await extractHistory(list, source, { ...parameters, limits, workers }, readChanges);
  return { ...reply, outputs: { ...reply.outputs, path_identity: PATH_RULES } };
};

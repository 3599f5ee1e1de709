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
  const reply = await extractHistory(
    await git.history(source, 'first-parent'),
    source,
    { ...parameters, limits, workers },
    (commits, count) => git.changes(source, commits, count),
  );
  return { ...reply, outputs: { ...reply.outputs, path_identity: PATH_RULES } };
};

import type { Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { files, facts, parsed, old_facts, old_parsed } }) => {
  const unchanged = new Set(files.rows().map(({ path }) => path));
  for (const { path } of old_parsed.rows()) unchanged.delete(path);
  const isUnchanged = ({ path }: { path: string }) => unchanged.has(path);
  return {
    outputs: {
      facts: [...facts.rows().filter(isUnchanged), ...old_facts.rows()],
      parsed: [...parsed.rows().filter(isUnchanged), ...old_parsed.rows()],
    },
  };
};

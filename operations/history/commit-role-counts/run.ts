import type { Run } from '../../../src/sdk/index.js';
import { generalReason } from '../edits/labels.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { labels } }) => {
  const counts = new Map<string, { role: string; why: string; commits: number }>();
  for (const label of labels.rows()) {
    const { role } = label;
    const why = generalReason(label.why);
    const key = `${role} ${why}`;
    counts.set(key, { role, why, commits: (counts.get(key)?.commits ?? 0) + 1 });
  }
  return { outputs: { counts: [...counts.values()] } };
};

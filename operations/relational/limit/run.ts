import { type Run, withDictionary } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { rows }, parameters: { count, per } }) => {
  const columns = per.map((name) => withDictionary(rows.columns[name]!));
  const seen = new Map<string, number>();
  const kept = rows.filter((row) => {
    const group = columns.map(({ values }) => values[row]).join();
    const rank = seen.get(group) ?? 0;
    seen.set(group, rank + 1);
    return count === 'all' || rank < count;
  });
  const receipt = { rows_before: rows.length, rows_kept: kept.length, rows_left_out: rows.length - kept.length };
  return { outputs: { rows: kept, receipt } };
};

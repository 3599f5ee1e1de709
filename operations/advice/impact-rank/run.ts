import type { Run } from '../../../src/sdk/index.js';
import { findFiles } from '../lookup.js';
import { Memory } from '../memory.js';
import { rank } from '../rank.js';
import { present } from '../suggestions.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { touches, labels, roles, settings, absent }, parameters }) => {
  const live = roles.columns.path.dictionary!;
  const named = parameters.paths.toSorted().flatMap((path) => findFiles(path, live, touches, absent.paths));
  const found = [...new Map(named.map((it) => [it.path, it])).values()];
  const memory = new Memory(touches, labels);
  memory.learnAll(live);
  const files = found.map(({ path }) => memory.live.get(path) ?? { path, changes: [] });

  const { rows, candidates, hidden } = present(rank(memory, files), roles, settings, parameters.top);
  const inferred = rows.filter((row) => row.inferred).length;
  const query = found.map((it, index) => ({ ...it, changes: files[index]!.changes.length }));
  const receipt = {
    candidates,
    shown: rows.length,
    left_out: candidates - rows.length,
    observed: rows.length - inferred,
    inferred,
    hidden_by_config: hidden,
    changes: query.reduce((sum, { changes }) => sum + changes, 0),
    ...memory.setAside(found.map(({ path }) => path)),
  };
  return { outputs: { suggestions: rows, query, receipt } };
};

import type { Run } from '../../../src/sdk/index.js';
import { findFiles } from '../lookup.js';
import { Past } from '../past.js';
import { rank } from '../rank.js';
import { present } from '../suggestions.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { touches, labels, roles, settings, absent }, parameters }) => {
  const live = roles.columns.path.dictionary!;
  const named = parameters.paths.toSorted().flatMap((path) => findFiles(path, live, touches, absent.paths));
  const found = [...new Map(named.map((it) => [it.path, it])).values()];
  const past = new Past(touches, labels);
  past.learnAll(live);
  const files = found.map(({ path }) => past.live.get(path) ?? { path, changes: [] });

  const { rows, candidates, hidden } = present(rank(past, files), roles, settings, parameters.top);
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
    ...past.setAside(found.map(({ path }) => path)),
  };
  return { outputs: { suggestions: rows, query, receipt } };
};

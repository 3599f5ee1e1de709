import type { Run } from '../../../src/sdk/index.js';
import { sortPaths } from '../../../src/sdk/index.js';
import { findFiles } from '../lookup.js';
import { openParts } from '../open.js';
import { rank } from '../rank.js';
import { present } from '../suggestions.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs, parameters, providers: { git } }) => {
  const { past, files } = openParts(inputs);
  past.learnAll(files.today);
  const live = sortPaths([...past.live.keys()]);
  const todayOf = (name: string) => {
    const file = files.lastHolderOf(name);
    return file === undefined ? undefined : (files.today[file] ?? null);
  };
  const named = parameters.paths.toSorted().flatMap((path) => findFiles(path, live, todayOf, inputs.absent.paths));
  const found = [...new Map(named.map((it) => [it.path, it])).values()];
  const ids = found.map(({ path }) => files.idOf(path));

  const asked = found.map(({ path }) => past.live.get(path) ?? { path, changes: [] });
  const { rows, omissions, candidates, hidden } = await present(rank(past, asked), inputs, git, parameters.top);
  const inferred = rows.filter((row) => row.inferred).length;
  const query = found.map((it, index) => ({
    ...it,
    changes: ids[index] === undefined ? 0 : past.evidenceOf(ids[index]).length,
  }));
  const receipt = {
    candidates,
    shown: rows.length,
    left_out: candidates - rows.length,
    observed: rows.length - inferred,
    inferred,
    hidden_by_config: hidden,
    changes: query.reduce((sum, { changes }) => sum + changes, 0),
    ...past.setAside(ids.filter((id) => id !== undefined)),
  };
  return { outputs: { suggestions: rows, query, receipt }, omissions };
};

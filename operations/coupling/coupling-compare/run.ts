import { type Column, Frame, type Run, stringColumn } from '../../../src/sdk/index.js';
import type { EVENTS } from '../../git/index.js';
import type { TOUCHES } from '../../history/index.js';
import { isNoise, rolesByPosition, Units } from '../../history/index.js';
import { pairTest } from '../narrowing.js';
import type contract from './contract.js';

interface History {
  readonly touches: Frame<typeof TOUCHES>;
  readonly commitAt: ReadonlyMap<number, string>;
}

const commitsByPosition = (commits: Frame<typeof EVENTS>) =>
  new Map(commits.rows().map(({ position, commit }) => [position, commit]));

/** The new name of each file in the old history: through a commit that both histories have, or else the same name. */
function namesToday(old: History, now: History): Column {
  const keyOf = ({ commitAt }: History, { position, path }: { position: number; path: string }) =>
    `${commitAt.get(position)}${path}`;
  const known = new Map(now.touches.rows().map((row) => [keyOf(now, row), row.today]));
  const rows = old.touches.rows();
  const names = new Map<number, string | null>();
  for (const row of rows) if (known.has(keyOf(old, row))) names.set(row.file, known.get(keyOf(old, row))!);
  return stringColumn(rows.map(({ file, today }) => (names.has(file) ? names.get(file)! : today)));
}

export const run: Run<typeof contract> = async ({ inputs, parameters, outputTypes, limits, signal }) => {
  const units = new Units(inputs.roles, inputs.settings, parameters);
  const old = {
    touches: inputs.old_touches,
    commitAt: commitsByPosition(inputs.old_commits),
    roleAt: rolesByPosition(inputs.old_labels),
  };
  const now = {
    touches: inputs.touches,
    commitAt: commitsByPosition(inputs.commits),
    roleAt: rolesByPosition(inputs.labels),
  };
  const windowOf = ({ commitAt }: History) =>
    new Set([...commitAt.values()].slice(parameters.window === 'all' ? 0 : -parameters.window));
  const [before, after] = [windowOf(old), windowOf(now)];

  const tallies = new Map<number, { a: number; b: number; kept: number; gained: number; lost: number }>();
  let commits_set_aside = 0;
  const count = async (
    kind: 'kept' | 'gained' | 'lost',
    history: typeof old,
    today: Column,
    isOfKind: (commit: string) => boolean,
  ) => {
    const isWanted = (position: number) => {
      if (!isOfKind(history.commitAt.get(position)!)) return false;
      const role = history.roleAt.get(position);
      const isAside = parameters.all_roles ? isNoise(role) : role !== undefined;
      if (isAside) commits_set_aside++;
      return !isAside;
    };
    const rows = { positions: history.touches.columns.position.values, units: units.idsOf(today) };
    for (const { a, b, support } of (
      await units.countPairs(rows, isWanted, { minSupport: 1, maxRows: limits.max_rows, signal })
    ).pairs) {
      const key = a * units.names.length + b;
      tallies.set(key, { a, b, kept: 0, gained: 0, lost: 0, ...tallies.get(key), [kind]: support });
    }
  };
  await count('kept', now, now.touches.columns.today, (commit) => after.has(commit) && before.has(commit));
  await count('gained', now, now.touches.columns.today, (commit) => after.has(commit) && !before.has(commit));
  await count('lost', old, namesToday(old, now), (commit) => before.has(commit) && !after.has(commit));

  const moved = [...tallies.values()]
    .filter(pairTest(parameters.paths, inputs.roles, units))
    .filter(({ kept, gained, lost }) => gained !== lost && kept + Math.max(gained, lost) >= parameters.min_support);
  const rows = moved
    .filter(({ a, b }) => !units.whySetAside(a, b))
    .map(({ a, b, kept, gained, lost }) => ({
      file_a: units.names[a]!,
      file_b: units.names[b]!,
      change: gained < lost ? 'faded' : kept + lost < parameters.min_support ? 'appeared' : 'grew',
      support_old: kept + lost,
      support_new: kept + gained,
      gained,
      lost,
      difference: Math.abs(gained - lost),
    }));
  const ranked = Frame.fromRows(outputTypes.pairs, rows).sorted();
  const pairs = parameters.top === 'all' ? ranked : ranked.head(parameters.top);
  const howMany = (change: string) => rows.filter((row) => row.change === change).length;
  const listed = new Set(now.commitAt.values());
  const receipt = {
    appeared: howMany('appeared'),
    grew: howMany('grew'),
    faded: howMany('faded'),
    pairs_left_out: rows.length - pairs.length,
    commits_entered: [...after].filter((commit) => !before.has(commit)).length,
    reversed: [...old.commitAt.values()].slice(0, -1).includes([...after].at(-1)!),
    commits_left: [...before].filter((commit) => !after.has(commit)).length,
    commits_elsewhere: [...before].filter((commit) => !listed.has(commit)).length,
    commits_set_aside,
    pairs_set_aside: moved.length - rows.length,
  };
  return { outputs: { pairs, receipt } };
};

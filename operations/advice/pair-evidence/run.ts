import { AditError, normalizePath, type Run } from '../../../src/sdk/index.js';
import { isNoise } from '../../history/index.js';
import { findFiles } from '../lookup.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { touches, labels, roles, commits, absent }, parameters }) => {
  const { today, position } = touches.columns;
  const todayOf = (name: string) => {
    const row = touches.columns.path.values.lastIndexOf(touches.columns.path.dictionary!.indexOf(name));
    return row === -1 ? undefined : touches.row(row).today;
  };
  const side = (typed: string) => {
    const found = findFiles(typed, roles.columns.path.dictionary!, todayOf, absent.paths);
    const paths = new Set(found.map(({ path }) => path));
    const isOurs = today.dictionary!.map((path) => paths.has(path));
    const name = found[0]?.renamed_from ? found[0].path : normalizePath(typed) || '.';
    return { name, paths, positions: new Set(position.values.filter((_, row) => isOurs[today.values[row]!])) };
  };
  const [a, b] = [side(parameters.a), side(parameters.b)];
  const common = [...a.paths].find((path) => b.paths.has(path));
  if (common !== undefined)
    throw new AditError(`both paths mean "${common}"`, 'Name two files, or folders that do not overlap.');

  const labelAt = new Map(labels.rows().map((label) => [label.position, label]));
  const touching = commits.filter((row) =>
    [a, b].some(({ positions }) => positions.has(commits.columns.position.values[row]!)),
  );
  const all = touching.rows().map(({ commit, subject, time, position }) => ({
    commit,
    touched: !a.positions.has(position) ? 'b' : b.positions.has(position) ? 'both' : 'a',
    subject,
    date: new Date(1_000 * time).toISOString().split('T')[0]!,
    role: labelAt.get(position)?.role ?? 'ordinary',
    why: labelAt.get(position)?.why ?? null,
    position,
  }));
  const isCounted = (row: (typeof all)[number]) => !isNoise(labelAt.get(row.position)?.role);
  const counted = all.filter(isCounted);
  const both = counted.filter(({ touched }) => touched === 'both');
  const receipt = {
    a: a.name,
    b: b.name,
    both: both.length,
    changes_a: counted.filter(({ touched }) => touched !== 'b').length,
    changes_b: counted.filter(({ touched }) => touched !== 'a').length,
    automated: both.filter(({ role }) => role !== 'ordinary').length,
  };
  return { outputs: { commits: counted, set_aside: all.filter((row) => !isCounted(row)), receipt } };
};

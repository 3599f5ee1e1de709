// What the roles kept out of the counts, so that a reader can hold those against `git log`.
import { Frame, numberColumn, type Run, stringColumn } from '../../../src/sdk/index.js';
import { isTooling } from '../roles.js';
import type contract from './contract.js';

type Call = Parameters<Run<typeof contract>>[0];

export function filesAside({ inputs, parameters }: Call, asked: ReadonlySet<string>) {
  return inputs.roles.rows().flatMap(({ path, role, why, included }) => {
    if (!asked.has(path)) return [];
    if (!included) return { path, role: 'excluded', why: 'config' };
    return isTooling(role) && !parameters.all_roles ? { path, role, why } : [];
  });
}

/** `commits` has a row for each position. */
export function commitsAside(
  { inputs, outputTypes }: Call,
  commits: Frame<Call['outputTypes']['commits']>,
  positions: readonly number[],
) {
  const wanted = new Set(positions);
  const labels = inputs.labels.filter((row) => wanted.has(inputs.labels.columns.position.values[row]!));
  const described = commits.take(Array.from(labels.columns.position.values));
  return new Frame(outputTypes.commits_aside, { ...labels.columns, ...described.columns });
}

export function changesAside(
  { outputTypes }: Call,
  { position, unit }: Record<'position' | 'unit', number[]>,
  names: readonly string[],
  roles: ReadonlyMap<number, string>,
) {
  return new Frame(outputTypes.changes_aside, {
    position: numberColumn(position),
    path: { ...numberColumn(unit), dictionary: names },
    role: stringColumn(position.map((at) => roles.get(at)!)),
  });
}

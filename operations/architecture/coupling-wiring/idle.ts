import { append, type Run } from '../../../src/sdk/index.js';
import { isNoise, quietPairs, rolesByPosition } from '../../history/index.js';
import type contract from './contract.js';

type Call = Parameters<Run<typeof contract>>[0];

/** A sync merge is no evidence that two files belong together, but they may well have changed together within it. */
const counts = (role: string | undefined) => role === 'sync' || !isNoise(role);

/** Imports between two files that each changed often, and never in one commit that counts. */
export function idleImports({ inputs: { imports, touches, labels, roles, settings }, parameters }: Call) {
  const roleAt = rolesByPosition(labels);
  const commitsOf = new Map<string | null, number[]>();
  for (const [row, position] of touches.columns.position.values.entries())
    if (counts(roleAt.get(position))) append(commitsOf, touches.cell('today', row) as string | null, position);
  const hidden = new Set(roles.rows().flatMap(({ path, included }) => (included ? [] : [path])));
  const isQuiet = quietPairs(settings);
  const edges = new Map(
    imports
      .rows()
      .flatMap(({ path, target }) =>
        target && target !== path ? [[`${path}\0${target}`, { path, target }] as const] : [],
      ),
  );
  return [...edges.values()].flatMap(({ path, target }) => {
    const [ours = [], theirs = []] = [commitsOf.get(path), commitsOf.get(target)];
    const fewer_changes = Math.min(ours.length, theirs.length);
    if (fewer_changes < parameters.min_support || hidden.has(path) || hidden.has(target) || isQuiet(path, target))
      return [];
    const positions = new Set(ours);
    return theirs.some((position) => positions.has(position))
      ? []
      : [{ path, target, changes: ours.length, target_changes: theirs.length, fewer_changes }];
  });
}

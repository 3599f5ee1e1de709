import { append, type Frame, remap } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import { BULK_FILES, type COMMIT_GROUPS } from '../../history/index.js';

/**
 * Gives each counted commit the position of its group's newest, so that the group is one change. A group that touches
 * more files than a bulk commit would pair everything with everything, so its commits stay apart.
 */
export function changesets(
  groups: Frame<typeof COMMIT_GROUPS>,
  counted: ReadonlySet<number>,
  rows: { positions: Float64Array; files: Float64Array },
) {
  const members = new Map<number, number[]>();
  for (const [row, position] of groups.columns.position.values.entries())
    if (counted.has(position)) append(members, groups.columns.group.values[row]!, position);
  const runs = new Map(members.size === 0 ? [] : runsOf(rows.positions).map((it) => [it.position, it]));
  const filesAt = (position: number) => [
    ...rows.files.subarray(runs.get(position)?.start ?? 0, runs.get(position)?.end ?? 0),
  ];
  const leaders = new Map<number, number>();
  let split = 0;
  for (const positions of members.values()) {
    if (positions.length === 1) continue;
    if (new Set(positions.flatMap(filesAt)).size > BULK_FILES) split++;
    else for (const position of positions) leaders.set(position, positions.at(-1)!);
  }
  const of = (position: number) => leaders.get(position) ?? position;
  const leader = rows.positions.map(of);
  const order = Array.from(leader.keys());
  if (leaders.size > 0) order.sort((a, b) => leader[a]! - leader[b]!);
  return {
    leader,
    inOrder: (values: Float64Array) => remap(order, values),
    count: new Set([...counted].map(of)).size,
    split,
  };
}

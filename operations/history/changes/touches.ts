import { Frame, gather, numberColumn, stringColumn } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import { type MEMBERS, TOUCHES } from '../relations.js';

/** What a change did to one file. `named` is the row of a commit's touch that has the name to give it. */
interface NetTouch {
  readonly first: string;
  readonly last: string;
  readonly isMoved: boolean;
  readonly named: number;
}

/** Undefined for a file that the change both added and deleted. */
function netStatus({ first, last, isMoved }: NetTouch): string | undefined {
  if (last === 'D') return first === 'A' ? undefined : 'D';
  return first === 'A' ? 'A' : isMoved ? 'R' : 'M';
}

/** One row for each change and each file that its commits touched. */
export function joinTouches(touches: Frame<typeof TOUCHES>, members: Frame<typeof MEMBERS>): Frame<typeof TOUCHES> {
  const { member, position } = members.columns;
  const isSame = member.values.every((it, row) => it === row && position.values[row] === row);
  if (isSame && (touches.columns.position.values.at(-1) ?? -1) < members.length) return touches;

  const rowsAt = new Map(runsOf(touches.columns.position.values).map((rows) => [rows.position, rows]));
  // A branch may edit a file under a name that the main line has changed since, so an edit names no file anew.
  const namedBy = new Map<number, number>();
  const joined = { position: [] as number[], row: [] as number[], status: [] as string[] };
  for (const change of runsOf(position.values)) {
    const net = new Map<number, NetTouch>();
    for (const commit of member.values.subarray(change.start, change.end)) {
      const { start = 0, end = 0 } = rowsAt.get(commit) ?? {};
      for (let row = start; row < end; row++) {
        const [file, status] = [touches.columns.file.values[row]!, touches.cell('status', row) as string];
        if (status === 'A' || status === 'R' || !namedBy.has(file)) namedBy.set(file, row);
        const earlier = net.get(file);
        const isMoved = status === 'R' || (earlier?.isMoved ?? false);
        net.set(file, { first: earlier?.first ?? status, last: status, isMoved, named: namedBy.get(file)! });
      }
    }
    for (const touch of net.values()) {
      const status = netStatus(touch);
      if (status === undefined) continue;
      joined.position.push(change.position);
      joined.row.push(touch.named);
      joined.status.push(status);
    }
  }
  const { path, file, today } = touches.columns;
  return new Frame(TOUCHES, {
    position: numberColumn(joined.position),
    path: gather(path, joined.row),
    status: stringColumn(joined.status),
    file: gather(file, joined.row),
    today: gather(today, joined.row),
  }).sorted();
}

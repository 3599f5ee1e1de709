import { Frame, numberColumn } from '../../../src/sdk/index.js';
import { LINES, type RENAMES } from '../relations.js';

/** Git counts a port as a deletion and an addition. It is one touch, under the new name, which gets the lines of both. */
export function joinPorts(lines: Frame<typeof LINES>, renames: Frame<typeof RENAMES>): Frame<typeof LINES> {
  const ports = renames.filter((row) => renames.cell('kind', row) === 'port').rows();
  const positions = new Set(ports.map(({ position }) => position));
  const rowOf = new Map<string, number>();
  for (const [row, position] of lines.columns.position.values.entries())
    if (positions.has(position)) rowOf.set(`${position} ${lines.cell('path', row)}`, row);

  const deleted = lines.columns.deleted.values.slice();
  for (const { position, from, to } of ports) {
    const [source, target] = [rowOf.get(`${position} ${from}`), rowOf.get(`${position} ${to}`)];
    // A port before the window has no lines.
    if (source === undefined || target === undefined) continue;
    deleted[target]! += deleted[source]!;
    deleted[source] = 0;
  }
  return new Frame(LINES, { ...lines.columns, deleted: numberColumn(deleted) });
}

import { dictionaryColumn, pathFromLatin1 } from '../../../../src/sdk/tools.js';
import type { ChangeTable, LineTable } from '../../types.js';
import type { PackedChanges } from './diff-parser.js';

const STATUSES = 'ADMT';
/** Follows the counts of a change that left the file's content as it was. */
export const MODE_ONLY = '=';

/** Makes no object for a change, and decodes each distinct path once: this loop sees every change of a history. */
export function tabulate(newestFirst: readonly PackedChanges[], onCounts?: (counts: string) => void): ChangeTable {
  const ids = new Map<string, number>();
  // A change takes at least four characters.
  const room = newestFirst.reduce((sum, packed) => sum + packed.length, 0) / 4;
  const paths = new Uint32Array(room);
  const statuses = new Uint8Array(room);
  const ends = new Uint32Array(newestFirst.length);
  let rows = 0;
  for (let commit = 0; commit < ends.length; commit++) {
    const packed = newestFirst[ends.length - 1 - commit]!;
    for (let start = 0, previous = -1; start < packed.length; ) {
      const middle = onCounts ? packed.indexOf('\0', start) : start + 1;
      const end = packed.indexOf('\0', middle + 1);
      const path = packed.slice(middle + 1, end);
      let id = ids.get(path);
      if (id === undefined) {
        id = ids.size;
        ids.set(path, id);
      }
      // A malformed tree can list one name twice.
      if (id !== previous) {
        paths[rows] = id;
        onCounts?.(packed.slice(start + 1, middle));
        statuses[rows++] = STATUSES.indexOf(packed[start]!);
      }
      previous = id;
      start = end + 1;
    }
    ends[commit] = rows;
  }
  return {
    ends,
    path: dictionaryColumn(paths.subarray(0, rows), Array.from(ids.keys(), pathFromLatin1)),
    status: { values: new Float64Array(statuses.subarray(0, rows)), dictionary: [...STATUSES] },
  };
}

/** For changes that may have `ADDED,DELETED` after their status. */
export function tabulateLines(newestFirst: readonly PackedChanges[]): Omit<LineTable, 'uncounted'> {
  const [added, deleted]: [number[], number[]] = [[], []];
  const modeOnly: number[] = [];
  const table = tabulate(newestFirst, (counts) => {
    if (counts.endsWith(MODE_ONLY)) modeOnly.push(added.length);
    added.push(Number.parseInt(counts, 10));
    deleted.push(Number.parseInt(counts.slice(counts.indexOf(',') + 1), 10));
  });
  return { ...table, added: Float64Array.from(added), deleted: Float64Array.from(deleted), modeOnly };
}

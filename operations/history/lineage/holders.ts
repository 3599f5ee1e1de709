import type { Frame } from '../../../src/sdk/index.js';
import type { TOUCHES } from '../relations.js';

/** The file that was last touched under each path. */
export function lastHolders({ columns: { path, file } }: Frame<typeof TOUCHES>): Map<string, number> {
  const fileOf = new Float64Array(path.dictionary!.length).fill(Number.NaN);
  for (let row = 0; row < path.values.length; row++) fileOf[path.values[row]!] = file.values[row]!;
  return new Map(path.dictionary!.flatMap((name, id) => (Number.isNaN(fileOf[id]) ? [] : [[name, fileOf[id]!]])));
}

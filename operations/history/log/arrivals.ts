import type { Frame } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import type { ANCESTRY } from '../relations.js';

/** A commit or a merge, with how it reached the main line. */
export interface Arrival {
  readonly step: number;
  /** NaN for a merge. */
  readonly position: number;
  /** Steps. One that is not listed is NaN. */
  readonly parents: readonly number[];
  /** The merge whose branch it lies on; undefined on the main line. */
  readonly broughtBy: Arrival | undefined;
  /** What lies on the branches that it merged, oldest first. Each merge among those has its own. */
  readonly brought: Arrival[];
}

/** Every step, in the order in which it reached the main line: a merge comes right after all that it brought. */
export function arrivalsOf(ancestry: Frame<typeof ANCESTRY>): Arrival[] {
  const { step, position, parent } = ancestry.columns;
  const rows = runsOf(step.values);
  const isSeen = new Uint8Array(rows.length);
  const arrivals: Arrival[] = [];
  // Depth first and first parents first, with a stack of its own, since a history is deeper than the engine's.
  const stack: { arrival: Arrival; nextSide: number }[] = [];
  const enter = (at: number, broughtBy: Arrival | undefined) => {
    if (Number.isNaN(at) || isSeen[at]) return;
    isSeen[at] = 1;
    const { start, end } = rows[at]!;
    const parents: number[] = [];
    for (let row = start; row < end; row++) parents.push(parent.values[row]!);
    stack.push({
      arrival: { step: at, position: position.values[start]!, parents, broughtBy, brought: [] },
      nextSide: 0,
    });
  };
  if (rows.length > 0) enter(rows.length - 1, undefined);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const { arrival } = top;
    const side = top.nextSide++;
    if (side < arrival.parents.length) {
      enter(arrival.parents[side]!, side === 0 ? arrival.broughtBy : arrival);
      continue;
    }
    stack.pop();
    arrival.broughtBy?.brought.push(arrival);
    arrivals.push(arrival);
  }
  return arrivals;
}

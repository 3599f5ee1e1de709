import { type Frame, shareDictionary } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import type { LINES, TOUCHES } from '../relations.js';

/** Where a touch goes: to a unit's id, or one of these. The last two lie outside the paths that were asked for. */
export const [GONE, TOOLING, EXCLUDED, PARTNER, ELSEWHERE] = [Number.POSITIVE_INFINITY, -1, -2, -3, -4];

/** Unknown only if both are. */
const plus = (a: number, b: number) => (Number.isNaN(a) ? b : Number.isNaN(b) ? a : a + b);

/**
 * One row for each commit and unit. `scopeAt` says how much of a commit counts, and gives undefined outside the period.
 * `aside` has the rows that do not count.
 */
export function tally(
  touches: Frame<typeof TOUCHES>,
  lines: Frame<typeof LINES>,
  units: Float64Array,
  scopeAt: (position: number) => 'all' | 'uncoupled' | 'additions' | 'none' | undefined,
) {
  const [touched, counted] = shareDictionary([touches.columns.path, lines.columns.path]);
  const { status } = touches.columns;
  const addition = status.dictionary!.indexOf('A');
  const columns = { position: [], unit: [], added: [], deleted: [], partners: [] } as Record<
    'position' | 'unit' | 'added' | 'deleted' | 'partners',
    number[]
  >;
  const aside: Record<'position' | 'unit', number[]> = { position: [], unit: [] };
  const left = { tooling_changes: 0, excluded_changes: 0, gone_changes: 0 };
  const [positions, added, deleted] = [lines.columns.position, lines.columns.added, lines.columns.deleted];
  let line = 0;
  for (const { position, start, end } of runsOf(touches.columns.position.values)) {
    const scope = scopeAt(position);
    if (scope === undefined) continue;
    const sums = new Map<number, [number, number]>();
    for (let row = start; row < end; row++) {
      const unit = units[row]!;
      if (scope === 'none' || (scope === 'additions' && status.values[row] !== addition)) continue;
      if (unit === TOOLING) left.tooling_changes++;
      if (unit === EXCLUDED) left.excluded_changes++;
      if (unit === GONE) left.gone_changes++;
      if (unit < 0) continue;
      // Both relations are in the order of position and path, and the lines have every touch.
      while (positions.values[line]! < position || counted!.values[line]! < touched!.values[row]!) line++;
      const [plusLines, minusLines] = sums.get(unit) ?? [Number.NaN, Number.NaN];
      sums.set(unit, [plus(plusLines, added.values[line]!), plus(minusLines, deleted.values[line]!)]);
    }
    for (const unit of scope === 'none' || scope === 'additions' ? new Set(units.subarray(start, end)) : []) {
      if (unit < 0 || unit === GONE || sums.has(unit)) continue;
      aside.position.push(position);
      aside.unit.push(unit);
    }
    const outside = units.subarray(start, end).filter((unit) => unit === PARTNER).length;
    const partners = scope === 'all' ? sums.size - Number(sums.has(GONE)) - 1 + outside : 0;
    for (const unit of [...sums.keys()].sort((a, b) => a - b)) {
      columns.position.push(position);
      columns.unit.push(unit === GONE ? Number.NaN : unit);
      columns.added.push(sums.get(unit)![0]);
      columns.deleted.push(sums.get(unit)![1]);
      columns.partners.push(unit === GONE ? 0 : partners);
    }
  }
  return { columns, aside, left };
}

import { type JsonObject, mapValues, own, type Scalar } from '../../kernel/core/json.js';
import type { Delta, RelationalBody, RowChange, RowChanges, SchemaChange } from '../../kernel/documents/delta.js';
import { documentRows } from '../../kernel/frames/document-rows.js';
import type { Frame } from '../../kernel/frames/frame.js';
import { type ColumnType, type RelationType, typeDefinition } from '../../kernel/types/data-types.js';
import { type Align, byKey, pairOff, sharedColumns } from './alignment.js';
import { type Comparison, listed, sealDelta, unlisted } from './seal.js';

const pick = (row: JsonObject, names: readonly string[]) => Object.fromEntries(names.map((name) => [name, row[name]!]));

function spellType({ type, nullable, unit, dictionary }: ColumnType): string {
  return `${type}${nullable ? '?' : ''}${unit ? ` (${unit})` : ''}${dictionary === false ? ', no dictionary' : ''}`;
}

function schemaChanges(before: RelationType, after: RelationType): SchemaChange[] {
  const members = ({ columns, key, order }: RelationType): Record<string, string> => ({
    ...mapValues(columns, spellType),
    '(key)': key.join(', '),
    '(order)': order.map(({ column, descending }) => `${column}${descending ? ' descending' : ''}`).join(', '),
  });
  const [was, is] = [members(before), members(after)];
  return Object.keys({ ...was, ...is })
    .map((member) => ({ member, before: own(was, member) ?? null, after: own(is, member) ?? null }))
    .filter((change) => change.before !== change.after);
}

/** The indexes of a longest increasing subsequence: the most rows that can be said to have stayed in place. */
function inPlace(positions: readonly number[]): Set<number> {
  const tails: number[] = [];
  const previous: (number | undefined)[] = [];
  for (const [index, position] of positions.entries()) {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (positions[tails[middle]!]! < position) low = middle + 1;
      else high = middle;
    }
    previous[index] = tails[low - 1];
    tails[low] = index;
  }
  const kept = new Set<number>();
  for (let index = tails.at(-1); index !== undefined; index = previous[index]) kept.add(index);
  return kept;
}

export function compareRows(source: Frame, target: Frame, align: Align = byKey): RowChanges {
  const shared = sharedColumns(source.type, target.type);
  const alignment = align(source.type, target.type);
  const { by, places } = alignment;
  const isMove = (cell: { column: string; before: Scalar; after: Scalar }) =>
    places.includes(cell.column) && cell.before !== null && cell.after !== null;

  const [before, after] = [documentRows(source), documentRows(target)];
  const pairs = pairOff(before, after, alignment);

  const changes: RowChange[] = [];
  const moves: RowChange[] = [];
  const matched: { from: number; to: number; modified: boolean }[] = [];
  for (const [from, row] of before.entries()) {
    const to = pairs.get(from);
    if (to === undefined) {
      changes.push({ change: 'deleted', row });
      continue;
    }
    const cells = shared
      .filter((column) => row[column] !== after[to]![column])
      .map((column) => {
        const { type } = source.type.columns[column]!;
        return { column, type, before: row[column] as Scalar, after: after[to]![column] as Scalar };
      });
    const key = pick(row, by);
    if (cells.some((cell) => !isMove(cell))) changes.push({ change: 'modified', key, cells });
    else if (cells[0]) {
      const { column, before: was, after: is } = cells[0];
      moves.push({ change: 'reordered', key, column, before: was as number, after: is as number });
    }
    matched.push({ from, to, modified: cells.length > 0 });
  }
  const arrived = new Set(matched.map(({ to }) => to));
  for (const [index, row] of after.entries()) if (!arrived.has(index)) changes.push({ change: 'inserted', row });

  for (const move of moves) changes.push(move);

  const ordered = places.length === 0 && source.type.order.length > 0 && target.type.order.length > 0;
  const stayed = ordered ? inPlace(matched.map(({ to }) => to)) : undefined;
  let unchanged = 0;
  for (const [index, { from, to, modified }] of matched.entries()) {
    const moved = stayed !== undefined && !stayed.has(index);
    if (moved) changes.push({ change: 'reordered', key: pick(before[from]!, by), before: from + 1, after: to + 1 });
    else if (!modified) unchanged++;
  }

  const counts = { inserted: 0, deleted: 0, modified: 0, reordered: 0, unchanged };
  for (const { change } of changes) counts[change]++;
  return {
    schema_changes: schemaChanges(source.type, target.type),
    columns: mapValues({ ...source.type.columns, ...target.type.columns }, ({ type }) => type),
    aligned_by: by,
    counts,
    changes: listed(changes),
    unlisted: unlisted(changes),
  };
}

export const hasChanges = (rows: RowChanges) => rows.schema_changes.length + rows.changes.length > 0;
export const contentOf = (frame: Frame) => [typeDefinition(frame.type), documentRows(frame)];

export function relationalDelta(
  source: Frame,
  target: Frame,
  comparison: Comparison,
  align?: Align,
): Delta<RelationalBody> {
  const rows = compareRows(source, target, align);
  return sealDelta(comparison, [contentOf(source), contentOf(target)], hasChanges(rows), {
    kind: 'relational',
    ...rows,
  });
}

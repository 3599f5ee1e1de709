import { type JsonObject, mapValues, own, type Scalar, sameJson } from '../../kernel/core/json.js';
import type { Delta, RelationalBody, RowChange, RowChanges, SchemaChange } from '../../kernel/documents/delta.js';
import { documentRows } from '../../kernel/frames/document-rows.js';
import type { Frame } from '../../kernel/frames/frame.js';
import { type ColumnType, type RelationType, typeDefinition } from '../../kernel/types/data-types.js';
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

/** Aligns by the key that both sides share, or else by all shared columns. Equal keys pair off in order. */
export function compareRows(source: Frame, target: Frame): RowChanges {
  const shared = Object.keys(source.type.columns).filter(
    (name) => own(target.type.columns, name)?.type === source.type.columns[name]!.type,
  );
  const { key } = target.type;
  const keyed = key.length > 0 && sameJson(key, source.type.key) && key.every((name) => shared.includes(name));
  const by = keyed ? key : shared;
  const keyOf = (row: JsonObject) => JSON.stringify(by.map((name) => row[name]));

  const [before, after] = [documentRows(source), documentRows(target)];
  const waiting = new Map<string, number[]>();
  for (let index = after.length - 1; index >= 0; index--) {
    const text = keyOf(after[index]!);
    if (!waiting.has(text)) waiting.set(text, []);
    waiting.get(text)!.push(index);
  }

  const changes: RowChange[] = [];
  const matched: { from: number; to: number; modified: boolean }[] = [];
  for (const [from, row] of before.entries()) {
    const to = waiting.get(keyOf(row))?.pop();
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
    if (cells.length > 0) changes.push({ change: 'modified', key: pick(row, by), cells });
    matched.push({ from, to, modified: cells.length > 0 });
  }
  const arrived = new Set(matched.map(({ to }) => to));
  for (const [index, row] of after.entries()) if (!arrived.has(index)) changes.push({ change: 'inserted', row });

  const ordered = source.type.order.length > 0 && target.type.order.length > 0;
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

export function relationalDelta(source: Frame, target: Frame, comparison: Comparison): Delta<RelationalBody> {
  const rows = compareRows(source, target);
  return sealDelta(comparison, [contentOf(source), contentOf(target)], hasChanges(rows), {
    kind: 'relational',
    ...rows,
  });
}

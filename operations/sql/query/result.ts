// Turns what DuckDB gave into a relation.
import {
  AditError,
  type ColumnType,
  Frame,
  OPEN_RELATION,
  type RelationType,
  type RowOf,
} from '../../../src/sdk/index.js';
import type { Cell, ResultColumn } from '../database.js';

/** A name for each column that no other has, and that keeps its place among the members of an object. */
function namesOf(columns: readonly ResultColumn[]): string[] {
  const wanted = columns.map(({ name }) => {
    const plain = name.replaceAll('count_star()', 'count(*)');
    return /^(\d+|__proto__)$/.test(plain) ? `_${plain}` : plain;
  });
  const [taken, given] = [new Set(wanted), new Set<string>()];
  return wanted.map((name) => {
    let free = name;
    for (let count = 2; given.has(free) || (free !== name && taken.has(free)); count++) free = `${name}_${count}`;
    given.add(free);
    return free;
  });
}

/** A column with a number that adit cannot hold, such as one past 2^53, becomes text, so that nothing is lost. */
function typeOf({ kind }: ResultColumn, rows: readonly Cell[][], at: number): ColumnType['type'] {
  const all = (fits: (value: number) => boolean) => rows.every((row) => fits(Number(row[at])));
  if (kind === 'whole') return all(Number.isSafeInteger) ? 'int' : 'text';
  if (kind === 'fraction' || kind === 'single') return all(Number.isFinite) ? 'float' : 'text';
  return kind === 'bool' ? 'bool' : 'text';
}

export function foundType(columns: readonly ResultColumn[], rows: readonly Cell[][]): RelationType {
  const types = namesOf(columns).map((name, at) => [name, { type: typeOf(columns[at]!, rows, at), nullable: true }]);
  return { ...OPEN_RELATION, columns: Object.fromEntries(types), sequence: true };
}

const FITS: Partial<Record<ColumnType['type'], ColumnType['type']>> = { path: 'text', float: 'int' };

/** Holds a result to the columns that its node states. */
export function checkStated(stated: RelationType, found: RelationType, rows: readonly Cell[][]): void {
  const hint = 'Change the query, or the node\'s "columns".';
  const [names, foundNames] = [Object.keys(stated.columns), Object.keys(found.columns)];
  if (names.join() !== foundNames.join())
    throw new AditError(`query: it gives the columns ${foundNames.join(', ')}, and not ${names.join(', ')}`, hint);
  for (const [at, [name, { type, nullable }]] of Object.entries(stated.columns).entries()) {
    const given = found.columns[name]!.type;
    if (given !== type && given !== FITS[type])
      throw new AditError(`query: "${name}" is ${given}, and not ${type}`, hint);
    if (!nullable && rows.some((row) => row[at] === null))
      throw new AditError(`query: "${name}" holds a null`, 'State it with "nullable: true", or use coalesce().');
  }
}

export function frameOf(type: RelationType, rows: readonly Cell[][]): Frame {
  const columns = Object.entries(type.columns).map(([name, { type }]) => {
    return { name, convert: type === 'bool' ? Boolean : type === 'int' || type === 'float' ? Number : String };
  });
  const named = rows.map((cells) => {
    const row: RowOf<RelationType> = {};
    for (const [at, { name, convert }] of columns.entries()) row[name] = cells[at] === null ? null : convert(cells[at]);
    return row;
  });
  return Frame.fromRows(type, named);
}

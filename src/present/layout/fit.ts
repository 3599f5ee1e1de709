// One row a line, in a terminal. What costs the reader least gives way first.
import type { Table } from '../text-page.js';
import { readCell, textOf } from './cells.js';
import { GAP } from './fold.js';
import { hasMark, liftFolder } from './paths.js';
import { type FilledColumn, naturalWidth, squeeze, totalWidth } from './squeeze.js';
import { wrap } from './wrap.js';

export interface Fitted {
  /** Names the folder that was lifted out of the paths. */
  readonly heading?: string;
  /** The lines of the header, and of each row. */
  readonly rows: readonly (readonly string[])[];
}

const fits = (columns: readonly FilledColumn[], room: number) => totalWidth(columns.map(naturalWidth)) <= room;

function lifted(columns: readonly FilledColumn[]): { heading?: string; columns: readonly FilledColumn[] } {
  const cells = columns
    .filter((column) => column.cells.some(({ path }) => path !== undefined))
    .flatMap((column) => column.cells.filter((cell) => textOf(cell) !== ''));
  const lift = liftFolder(
    cells.flatMap(({ path }) => path ?? []),
    cells.length,
  );
  if (!lift) return { columns };
  return {
    heading: lift.heading,
    columns: columns.map((column) => ({
      ...column,
      cells: column.cells.map(({ path, rest }) => ({ path: path && lift.apply(path), rest })),
    })),
  };
}

function withoutMinor(columns: readonly FilledColumn[], room: number): readonly FilledColumn[] {
  const last = columns.findLastIndex(({ kind }) => kind === 'minor');
  const isDone = last === -1 || columns.length === 1 || fits(columns, room);
  return isDone ? columns : withoutMinor(columns.toSpliced(last, 1), room);
}

/** The other columns as a table, with the prose under each row, a little to the right of its first text. */
function withProseUnder(all: readonly FilledColumn[], room: number): Fitted | undefined {
  const others = all.filter(({ kind }) => kind !== 'prose');
  const above = others.length > 0 ? fitColumns(others, room) : undefined;
  if (!above) return undefined;
  const indent = ' '.repeat(others[0]!.numeric ? naturalWidth(others[0]!) + 2 * GAP.length : GAP.length);
  const under = (row: number) =>
    all
      .filter(({ kind, cells }) => kind === 'prose' && textOf(cells[row]!) !== '')
      .flatMap(({ cells }) => wrap(textOf(cells[row]!), room - indent.length).map((line) => indent + line));
  return { ...above, rows: above.rows.map((lines, at) => (at === 0 ? lines : [...lines, ...under(at - 1)])) };
}

function fitColumns(all: readonly FilledColumn[], room: number): Fitted | undefined {
  const { heading, columns } = fits(all, room) ? { heading: undefined, columns: all } : lifted(all);
  if (all.some(({ kind }) => kind === 'prose') && !fits(columns, room)) return withProseUnder(all, room);
  const lines = squeeze(withoutMinor(columns, room), room);
  return lines && { heading, rows: lines.map((line) => [line]) };
}

/** Undefined if the table cannot be read that way, as with a great many columns. */
export function fit({ columns, rows, mayShorten }: Table, room: number): Fitted | undefined {
  const { paths } = mayShorten!;
  if ([...paths].some(hasMark)) return undefined;
  return fitColumns(
    columns.map((column, at) => ({ ...column, cells: rows.map((row) => readCell(row[at]!, paths)) })),
    room,
  );
}

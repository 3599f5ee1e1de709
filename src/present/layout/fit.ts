// One row a line, in a terminal. What costs the reader least gives way first.
import type { Table } from './blocks.js';
import { readCell, textOf } from './cells.js';
import { GAP } from './fold.js';
import { hasMark, liftFolder } from './paths.js';
import { type FilledColumn, largest, naturalWidth, squeeze, totalWidth } from './squeeze.js';
import { widthOf, wrap } from './wrap.js';

interface Fitted {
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

/** The other columns as a table. Prose that has no room beside its row goes under it. */
function withProseUnder(all: readonly FilledColumn[], room: number): Fitted | undefined {
  const prose = all.filter(({ kind }) => kind === 'prose');
  const others = all.filter(({ kind }) => kind !== 'prose');
  const table = others.length > 0 ? fitColumns(others, room) : undefined;
  if (!table) return undefined;
  const [header, ...rows] = table.rows.map(([line]) => line!);
  const start = largest(table.rows.map(([line]) => widthOf(line!))) + GAP.length;
  const hasRoom = (text: string) => start + widthOf(text) <= room;
  const beside = (line: string, text: string) => [(line + ' '.repeat(start - widthOf(line)) + text).trimEnd()];
  const indent = ' '.repeat(others[0]!.numeric ? naturalWidth(others[0]!) + 2 * GAP.length : GAP.length);
  const under = (line: string, text: string) => [
    line,
    ...wrap(text, room - indent.length).map((part) => indent + part),
  ];

  const label = prose.map((column) => column.label).join(GAP);
  const texts = rows.map((_, row) =>
    prose
      .map(({ cells }) => textOf(cells[row]!))
      .join(GAP)
      .trimEnd(),
  );
  const isLabelled = hasRoom(label) && texts.some((text) => text !== '' && hasRoom(text));
  const lines = texts.map((text, row) => (text === '' || hasRoom(text) ? beside : under)(rows[row]!, text));
  return { heading: table.heading, rows: [isLabelled ? beside(header!, label) : [header!], ...lines] };
}

function fitColumns(all: readonly FilledColumn[], room: number): Fitted | undefined {
  const shorter = fits(all, room) ? all : lifted(all).columns;
  if (all.some(({ kind }) => kind === 'prose') && !fits(shorter, room)) return withProseUnder(all, room);
  const staying = withoutMinor(shorter, room);
  // Once a column has gone, whole paths may fit after all.
  const kept = all.filter((_, at) => staying.includes(shorter[at]!));
  const { heading, columns } = fits(kept, room) ? { heading: undefined, columns: kept } : lifted(kept);
  const lines = squeeze(columns, room);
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

// The last resort for one row a line: the widest cells are shortened.
import type { Column } from './blocks.js';
import { type Cell, LEAST_TEXT, type Shortener, shortenerOf, textOf } from './cells.js';
import { GAP } from './fold.js';
import { widthOf } from './wrap.js';

export interface FilledColumn extends Column {
  readonly cells: readonly Cell[];
}

/** Text that has this much room gives up the rest, so that the paths beside it stay in line. */
const ENOUGH_TEXT = 20;

export const largest = (numbers: readonly number[]) => numbers.reduce((most, it) => Math.max(most, it), 0);

export const naturalWidth = ({ label, cells }: FilledColumn) =>
  Math.max(widthOf(label), largest(cells.map((cell) => widthOf(textOf(cell)))));

export const totalWidth = (widths: readonly number[]) =>
  widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length);

/** Caps every column at the same width, the largest that fits, but none under its floor. */
function capped(natural: readonly number[], floors: readonly number[], room: number, least: number) {
  for (let cap = room; cap >= least; cap--) {
    const widths = natural.map((width, at) => Math.min(width, Math.max(cap, floors[at]!)));
    if (totalWidth(widths) <= room) return widths;
  }
  return undefined;
}

/** A cell that cannot keep to its column takes the room from the others in its row. */
function rowLine(
  columns: readonly FilledColumn[],
  row: number,
  widths: readonly number[],
  room: number,
  shortener: Shortener,
) {
  const needs = columns.map(({ numeric, cells }, at) => (numeric ? widths[at]! : shortener.least(cells[row]!)));
  let line = '';
  for (const [at, { numeric, cells }] of columns.entries()) {
    const columnEnd = totalWidth(widths.slice(0, at + 1));
    const latestEnd = room - totalWidth(needs.slice(at + 1)) - GAP.length;
    const earliest = at === 0 ? 0 : widthOf(line) + GAP.length;
    const start = Math.max(earliest, Math.min(columnEnd - widths[at]!, latestEnd - needs[at]!));
    const end = at === columns.length - 1 ? room : Math.min(columnEnd, latestEnd);
    const text = numeric ? textOf(cells[row]!).padStart(widths[at]!) : shortener.within(cells[row]!, end - start);
    line += ' '.repeat(start - widthOf(line)) + text;
  }
  return line.trimEnd();
}

/** The header and each row, a line each. Undefined if there are too many columns for that. */
export function squeeze(columns: readonly FilledColumn[], room: number): string[] | undefined {
  const shortener = shortenerOf(columns.flatMap(({ cells }) => cells));
  const natural = columns.map(naturalWidth);
  const floors = columns.map(({ label, numeric }, at) => (numeric ? natural[at]! : widthOf(label)));
  const forNames = columns.map(({ cells }, at) => Math.max(floors[at]!, largest(cells.map(shortener.least))));
  const widths = capped(natural, forNames, room, ENOUGH_TEXT) ?? capped(natural, floors, room, LEAST_TEXT);
  if (!widths) return undefined;
  const labels = columns.map(({ label, numeric }, at) => {
    const padding = ' '.repeat(widths[at]! - widthOf(label));
    return numeric ? padding + label : label + padding;
  });
  const rows = columns[0]!.cells.map((_, row) => rowLine(columns, row, widths, room, shortener));
  return [labels.join(GAP).trimEnd(), ...rows];
}

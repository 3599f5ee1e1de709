// The layout that hides nothing. With no width to keep to, a row is one line.
import type { Table } from './blocks.js';
import { widthOf, wrap } from './wrap.js';

export const GAP = '  ';
/** One very long cell overflows its column, instead of widening every row. */
const MAX_PADDED = 72;
/** A column with this much room wraps where it stands. */
const ROOMY = 48;

/** Each column's line within a row, and where on that it starts. */
function placeColumns(widths: readonly number[], screenWidth: number, indent: number) {
  let [line, start] = [0, 0];
  return widths.map((width, at) => {
    const room = screenWidth - start;
    if (at > 0 && width > room && room < ROOMY) [line, start] = [line + 1, indent];
    const place = { line, start };
    start += width + GAP.length;
    return place;
  });
}

/** Nothing is cut short: columns that do not fit go to a line of their own, and a cell that still does not is wrapped. */
export function fold({ columns, rows }: Table, screenWidth = Number.POSITIVE_INFINITY): string[][] {
  const all = [columns.map(({ label }) => label), ...rows];
  const longest = columns.map((_, at) => all.reduce((most, row) => Math.max(most, widthOf(row[at]!)), 0));
  const widths = Number.isFinite(screenWidth) ? longest : longest.map((width) => Math.min(MAX_PADDED, width));
  const firstText = Math.max(
    0,
    columns.findIndex(({ numeric }) => !numeric),
  );
  const offset = widths.slice(0, firstText).reduce((sum, width) => sum + width + GAP.length, 0);
  const places = placeColumns(widths, screenWidth, Math.min(offset, screenWidth >> 2) + GAP.length);
  return all.map((row) => {
    const lines: string[] = [];
    for (const [at, cell] of row.entries()) {
      const { line, start } = places[at]!;
      if (line !== places[at - 1]?.line) lines.push('');
      const before = lines.pop()!;
      const inset = start + (columns[at]!.numeric ? Math.max(0, widths[at]! - widthOf(cell)) : 0);
      const [first, ...more] = wrap(
        cell,
        Math.max(1, screenWidth - start - GAP.length * Number(widthOf(cell) > screenWidth - start)),
      );
      lines.push(before + ' '.repeat(Math.max(before ? GAP.length : 0, inset - widthOf(before))) + first);
      for (const part of more) lines.push(' '.repeat(start) + GAP + part);
    }
    return lines.map((line) => line.trimEnd()).filter((line, at) => at === 0 || line !== '');
  });
}

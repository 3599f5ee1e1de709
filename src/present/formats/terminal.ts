import { visible } from '../../kernel/core/words.js';
import { type Block, isEmpty, type Medium } from '../text-page.js';
import { widthOf, wrap } from './wrap.js';

export interface Screen {
  /** If absent, no line is wrapped. */
  readonly width?: number;
  readonly colour?: boolean;
  readonly isTerminal?: boolean;
}

const GAP = '  ';
/** One very long cell overflows its column, instead of widening every row. */
const MAX_PADDED = 72;
/** A column with this much room wraps where it stands. */
const ROOMY = 48;
const STYLES = { lead: '1', warning: '33', plain: '', aside: '2' };

/** Quotes a value that would otherwise be hidden, act on the terminal, or pass for another. */
export function quoteForTerminal(text: string): string {
  if (visible(text) === text && !/^["\s]|\s$|^$/.test(text)) return text;
  return `"${visible(text.replace(/["\\]/g, '\\$&'))}"`;
}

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
function layOut({ columns, rows }: Block & { kind: 'table' }, screenWidth = Number.POSITIVE_INFINITY): string[][] {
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

export function terminal({ width, colour }: Screen): Medium {
  const paint = (style: string) => (line: string) => (colour && style ? `\x1b[${style}m${line}\x1b[0m` : line);
  const prose = (lines: readonly string[], style: string) =>
    lines.flatMap((line) => wrap(line, width)).map(paint(style));
  const linesOf = (block: Block) => {
    if (block.kind === 'prose') return prose(block.lines, STYLES[block.tone]);
    const [header, ...rows] = layOut(block, width);
    return [
      ...prose(block.title === undefined ? [] : [block.title], STYLES.lead),
      ...header!.map(paint(STYLES.aside)),
      ...rows.flat(),
    ];
  };
  return {
    quoting: { words: visible, value: quoteForTerminal },
    print(blocks) {
      const shown = blocks.filter((block) => !isEmpty(block));
      const apart = (at: number) => at > 0 && (shown[at]!.kind === 'table' || shown[at - 1]!.kind === 'table');
      return shown.map((block, at) => `${apart(at) ? '\n' : ''}${linesOf(block).join('\n')}\n`).join('');
    },
  };
}

import { eastAsianWidth } from 'get-east-asian-width';
import { isPrintableAscii, visible } from '../core/words.js';
import { type Block, isEmpty, type Medium } from './page.js';

export interface Screen {
  /** Absent for a pipe or a file, where no line is wrapped. */
  readonly width?: number;
  readonly colour?: boolean;
}

const GAP = '  ';
/** One very long cell overflows its column, instead of widening every row. */
const MAX_PADDED = 72;
const STYLES = { lead: '1', warning: '33', plain: '', aside: '2' };

/** Quotes a value that would otherwise be hidden, act on the terminal, or pass for another. */
export function quoteForTerminal(text: string): string {
  if (visible(text) === text && !/^["\s]|\s$|^$/.test(text)) return text;
  return `"${visible(text.replace(/["\\]/g, '\\$&'))}"`;
}

function widthOf(text: string): number {
  if (isPrintableAscii(text)) return text.length;
  let width = 0;
  for (const char of text) width += /\p{Mn}|\p{Me}/u.test(char) ? 0 : eastAsianWidth(char.codePointAt(0)!);
  return width;
}

/** Breaks at spaces, but not inside a `command`. */
export function wrap(line: string, width = Number.POSITIVE_INFINITY): string[] {
  if (widthOf(line) <= width) return [line];
  const lines: string[] = [];
  for (const [, space, word] of line.matchAll(/( *)((?:`[^`]{1,60}`|[^ ])+)/g)) {
    const longer = `${lines.at(-1)}${space}${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word!);
  }
  return lines;
}

/** Nothing is cut short: if the rows do not fit the screen, their last cells move to a line of their own. */
function layOut({ columns, rows }: Block & { kind: 'table' }, screenWidth = Number.POSITIVE_INFINITY): string[][] {
  const all = [columns.map(({ label }) => label), ...rows];
  const widths = columns.map((_, at) =>
    Math.min(
      MAX_PADDED,
      all.reduce((most, row) => Math.max(most, widthOf(row[at]!)), 0),
    ),
  );
  const offset = (column: number) => widths.slice(0, column).reduce((sum, width) => sum + width + GAP.length, 0);
  const pad = (cell: string, at: number) => {
    const room = ' '.repeat(Math.max(0, widths[at]! - widthOf(cell)));
    return columns[at]!.numeric ? room + cell : cell + room;
  };
  const join = (cells: readonly string[]) => cells.map(pad).join(GAP).trimEnd();

  const last = columns.length - 1;
  const fits = all.every((row) => widthOf(join(row)) <= screenWidth);
  if (fits || last === 0 || columns[last]!.numeric) return all.map((row) => [join(row)]);
  const indent = ' '.repeat(
    Math.min(offset(columns.findIndex(({ numeric }) => !numeric)), screenWidth >> 2) + GAP.length,
  );
  const below = (cell: string) => wrap(cell, screenWidth - indent.length).map((line) => indent + line);
  return all.map((row) => [join(row.slice(0, last)), ...(row[last] ? below(row[last]) : [])]);
}

export function terminal({ width, colour }: Screen): Medium {
  const paint = (style: string) => (line: string) => (colour && style ? `\x1b[${style}m${line}\x1b[0m` : line);
  const linesOf = (block: Block) => {
    if (block.kind === 'prose') return block.lines.flatMap((line) => wrap(line, width)).map(paint(STYLES[block.tone]));
    const [header, ...rows] = layOut(block, width);
    const title = block.title === undefined ? [] : [paint(STYLES.lead)(block.title)];
    return [...title, ...header!.map(paint(STYLES.aside)), ...rows.flat()];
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

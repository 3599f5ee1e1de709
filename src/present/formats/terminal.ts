import { visible } from '../../kernel/core/words.js';
import { type Block, isEmpty, type Medium, type Table } from '../layout/blocks.js';
import { fit } from '../layout/fit.js';
import { fold } from '../layout/fold.js';
import { widthOf, wrap } from '../layout/wrap.js';

export interface Screen {
  /** If absent, as in a pipe, no line is wrapped or shortened. */
  readonly width?: number;
  readonly colour?: boolean;
  readonly isTerminal?: boolean;
}

const STYLES = { lead: '1', warning: '33', plain: '', aside: '2' };

/** Quotes a value that would otherwise be hidden, act on the terminal, or pass for another. */
export function quoteForTerminal(text: string): string {
  if (visible(text) === text && !/^["\s]|\s$|^$/.test(text)) return text;
  return `"${visible(text.replace(/["\\]/g, '\\$&'))}"`;
}

export function terminal({ width, colour }: Screen): Medium {
  const paint = (style: string) => (line: string) => (colour && style ? `\x1b[${style}m${line}\x1b[0m` : line);
  const prose = (lines: readonly string[], style: string) =>
    lines.flatMap((line) => wrap(line, width)).map(paint(style));

  function tableLines(table: Table): string[] {
    const fitted = table.mayShorten && width !== undefined ? fit(table, width) : undefined;
    const [header, ...rows] = fitted?.rows ?? fold(table, width);
    return [
      ...prose(table.title === undefined ? [] : [table.title], STYLES.lead),
      ...prose(fitted?.heading === undefined ? [] : [fitted.heading], STYLES.plain),
      ...header!.map(paint(STYLES.aside)),
      ...rows.flat(),
    ];
  }

  function linesOf(block: Block): string[] {
    if (block.kind === 'table') return tableLines(block);
    if (block.kind === 'prose') return prose(block.lines, STYLES[block.tone]);
    const form = block.forms.find((it) => width === undefined || widthOf(it) <= width) ?? block.forms.at(-1)!;
    return prose([form], STYLES[block.tone]);
  }

  return {
    quoting: { words: visible, value: quoteForTerminal },
    print(blocks) {
      const shown = blocks.filter((block) => !isEmpty(block));
      const apart = (at: number) => at > 0 && (shown[at]!.kind === 'table' || shown[at - 1]!.kind === 'table');
      return shown.map((block, at) => `${apart(at) ? '\n' : ''}${linesOf(block).join('\n')}\n`).join('');
    },
  };
}

import { visible } from '../../kernel/core/words.js';
import { type Block, isEmpty, type Medium } from '../layout/blocks.js';
import { quoteForTerminal } from './terminal.js';

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

function escapeMarkup(text: string): string {
  return text.replace(/[<>&]/g, (char) => ENTITIES[char]!).replace(/[\\`*_[\]|~#$@!]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** A plain name goes in a code span, where nothing links or mentions; anything else is escaped. */
function quoteValue(text: string): string {
  return /^[\p{L}\p{N}_./@+=,-]+$/u.test(text) ? `\`${text}\`` : escapeMarkup(quoteForTerminal(text));
}

/** The words of a sentence are text too, but for its `commands`. */
function quoteWords(text: string): string {
  const parts = visible(text).split(/(`[\w ./=-]+`)/);
  return parts.map((part, at) => (at % 2 === 1 ? part : escapeMarkup(part))).join('');
}

function print(block: Block): string {
  if (block.kind === 'line') return print({ kind: 'prose', tone: block.tone, lines: block.forms.slice(0, 1) });
  if (block.kind === 'prose') {
    if (block.tone === 'lead') return `**${block.lines.join(' ')}**`;
    return block.lines.map((line) => `${block.tone === 'warning' ? '> ' : ''}${line}`).join('  \n');
  }
  const row = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  return [
    ...(block.title === undefined ? [] : [`### ${block.title}\n`]),
    row(block.columns.map(({ label }) => label)),
    row(block.columns.map(({ numeric }) => (numeric ? '---:' : '---'))),
    ...block.rows.map(row),
  ].join('\n');
}

export const markdown: Medium = {
  quoting: { words: quoteWords, value: quoteValue },
  print: (blocks) =>
    `${blocks
      .filter((block) => !isEmpty(block))
      .map(print)
      .join('\n\n')}\n`,
};

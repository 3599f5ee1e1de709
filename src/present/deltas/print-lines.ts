import { visible } from '../../kernel/core/words.js';

/** Deltas keep their layout in Markdown too: an indented block, which no text in it can close. */
export function printLines(lines: readonly string[], asMarkdown: boolean): string {
  return lines.map((line) => `${asMarkdown ? '    ' : ''}${visible(line)}\n`).join('');
}

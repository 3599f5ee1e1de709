// What makes a Vue or Svelte file one script, with every offset and line where it was.
import type { Block, Span } from './blocks.js';

interface Piece {
  readonly start: number;
  readonly code: string;
}

/** `<script src="./a.js">` becomes `import "./a.js";`. */
function importOf({ tag }: Block): Piece[] {
  const source = tag.attributes.get('src');
  if (!source || !/^(script|style|template)$/.test(tag.name) || !/^[^"{\\\r\n]+$/.test(source.value)) return [];
  return [
    { start: tag.start, code: 'import' },
    { start: source.start - 1, code: `"${source.value}";` },
  ];
}

const kept = (text: string, { start, end }: Span): Piece => ({ start, code: `${text.slice(start, end)};` });

/** Blanks all but the scripts, each block's `src`, and the spans in `more`. */
export function scriptsOnly(text: string, blocks: readonly Block[], more: readonly Span[] = []): string {
  const pieces = [
    ...blocks.flatMap(importOf),
    ...blocks.filter(({ tag }) => tag.name === 'script').map(({ tag, end }) => kept(text, { start: tag.end, end })),
    ...more.map((span) => kept(text, span)),
  ].sort((a, b) => a.start - b.start);
  const characters = text.replace(/[^\r\n]/g, ' ').split('');
  for (const { start, code } of pieces)
    for (let at = start; at < Math.min(start + code.length, text.length); at++)
      if (characters[at] !== '\n') characters[at] = code[at - start]!;
  return characters.join('');
}

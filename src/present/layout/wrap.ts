import { eastAsianWidth } from 'get-east-asian-width';
import { isPrintableAscii } from '../../kernel/core/words.js';

export function widthOf(text: string): number {
  if (isPrintableAscii(text)) return text.length;
  let width = 0;
  for (const char of text) {
    if (char <= '~') width += 1;
    else if (!/\p{Mn}|\p{Me}/u.test(char)) width += eastAsianWidth(char.codePointAt(0)!);
  }
  return width;
}

/** A word too long for a line parts after its slashes, and failing that anywhere. */
function piecesOf(word: string, width: number): string[] {
  if (widthOf(word) <= width) return [word];
  return word.split(/(?<=\/)/).flatMap((part) => (widthOf(part) <= width ? part : [...part]));
}

/** Breaks at spaces, but not inside a `command`. Nothing is left out. */
export function wrap(line: string, width = Number.POSITIVE_INFINITY): string[] {
  if (widthOf(line) <= width) return [line];
  const lines: string[] = [];
  for (const [, space, word] of line.matchAll(/( *)((?:`[^`]{1,60}`|[^ ])+)/g)) {
    for (const [at, piece] of piecesOf(word!, width).entries()) {
      const longer = `${lines.at(-1)}${at === 0 ? space : ''}${piece}`;
      if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
  }
  return lines;
}

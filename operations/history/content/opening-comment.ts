const BLOCKS = [
  ['/*', '*/'],
  ['<!--', '-->'],
  ['"""', '"""'],
  ["'''", "'''"],
  ['(*', '*)'],
  ['{-', '-}'],
  ['<#', '#>'],
] as const;
const MARKUP_BLOCKS = [['<!--', '-->']] as const;

/** `#include` is code, and so is a quote that starts a string. */
const LINE_COMMENT = /(?:\/\/[/!]*|#(?!\s*(?:include|import)\s*["<])#*|--+|%+|;+|'(?=[\s'-])|\.\\")(.*)/y;

/** What a language wants first in a file, so that a generator may write its comment after it. */
const PREAMBLE =
  /<\?php|<\?xml[^>]*>|<!doctype[^>]*>|["']use strict["'];?|declare\(strict_types=1\);|package [\w.]+;?(?=\s)|namespace [\w.\\]+;/iy;
const MARKUP_PREAMBLE = /<\?xml[^>]*>|<!doctype[^>]*>|<html[^>]*>|<head>|---\r?\n[\s\S]*?\n---/iy;
const SPACE = /\s*/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The lines of the comments that come before any code, less their comment signs. A gap is an empty line. */
export function openingComment(text: string, isMarkup: boolean): { lines: string[]; end: number } {
  const lines: string[] = [];
  let at = 0;
  for (;;) {
    const space = matchAt(SPACE, text, at)![0];
    at += space.length;
    if (space.indexOf('\n') !== space.lastIndexOf('\n')) lines.push('');
    const block = (isMarkup ? MARKUP_BLOCKS : BLOCKS).find(([opener]) => text.startsWith(opener, at));
    if (block) {
      const [opener, closer] = block;
      const close = text.indexOf(closer, at + opener.length);
      const inside = text.slice(at + opener.length, close === -1 ? undefined : close);
      lines.push('', ...inside.split(/\r\n?|\n/).map((line) => line.replace(/^\s*[*!]+/, '')), '');
      at = close === -1 ? text.length : close + closer.length;
      continue;
    }
    const comment = isMarkup ? null : matchAt(LINE_COMMENT, text, at);
    const skipped = comment ?? matchAt(isMarkup ? MARKUP_PREAMBLE : PREAMBLE, text, at);
    if (!skipped) return { lines, end: at };
    lines.push(comment?.[1] ?? '');
    at += skipped[0].length;
  }
}

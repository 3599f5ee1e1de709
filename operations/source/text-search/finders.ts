import { AditError, compileExpression, grouped } from '../../../src/sdk/index.js';
import { sourceText } from '../offsets.js';

const MAX_TEXT = 1_000;
/** Finding every match can take the square of a line's length, even where finding one is linear. */
const MAX_REGEX_LINE = 16_384;
export const LONG_LINES = `Lines of over ${grouped(MAX_REGEX_LINE)} characters`;

/**
 * Gives the byte span of each match in a file, in order, and `long` for a line that it will not search. `candidates`,
 * if they are known, are the only lines that can have a match.
 */
export type Finder = (
  bytes: Buffer,
  candidates?: ReadonlySet<number>,
) => Iterable<readonly [start: number, end: number] | 'long'>;

function literal(text: string): Finder {
  const needle = Buffer.from(text);
  return function* (bytes, candidates) {
    if (candidates?.size === 0) return;
    for (let at = bytes.indexOf(needle); at !== -1; at = bytes.indexOf(needle, at + 1)) yield [at, at + needle.length];
  };
}

/** An expression with no operator in it has nothing to backtrack over. */
function anyCase(text: string): Finder {
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'), 'giu');
  return function* (bytes, candidates) {
    if (candidates?.size === 0) return;
    const { text: content, byteOf } = sourceText(bytes);
    pattern.lastIndex = 0;
    for (let match = pattern.exec(content); match; match = pattern.exec(content)) {
      pattern.lastIndex = match.index + (content.codePointAt(match.index)! > 0xffff ? 2 : 1);
      yield [byteOf(match.index), byteOf(match.index + match[0].length)];
    }
  };
}

async function regex(text: string, ignoreCase: boolean): Promise<Finder> {
  const pattern = await compileExpression('the regular expression', text, ignoreCase);
  return function* (bytes, candidates) {
    if (candidates?.size === 0 && bytes.length <= MAX_REGEX_LINE) return;
    const { text: content, byteOf } = sourceText(bytes);
    for (let start = 0, end = 0, number = 1; start < content.length; start = end + 1, number++) {
      end = content.indexOf('\n', start);
      if (end === -1) end = content.length;
      const line = content.slice(start, content[end - 1] === '\r' ? end - 1 : end);
      if (line.length > MAX_REGEX_LINE) yield 'long';
      if (line.length > MAX_REGEX_LINE || candidates?.has(number) === false || !pattern.test(line)) continue;
      const spans: [number, number][] = [];
      for (const matcher = pattern.matcher(line); matcher.find(); ) spans.push([matcher.start(), matcher.end()]);
      // `x*` matches nothing everywhere, which is one row for the line.
      const wide = spans.filter(([from, to]) => to > from);
      for (const [from, to] of wide.length > 0 ? wide : spans.slice(0, 1))
        yield [byteOf(start + from), byteOf(start + to)];
    }
  };
}

export async function finderFor(asked: { text: string; regex: boolean; ignore_case: boolean }): Promise<Finder> {
  const { text } = asked;
  if (text === '' || text.length > MAX_TEXT)
    throw new AditError('the text must have 1 to 1,000 characters', 'Give a part of one line.');
  if (text.includes('\n'))
    throw new AditError('the text has a line end in it, and a match lies within one line', 'Give one of its lines.');
  if (asked.regex) return regex(text, asked.ignore_case);
  return asked.ignore_case ? anyCase(text) : literal(text);
}

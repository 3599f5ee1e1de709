// Where in a file to look.
import { forEachKey, fromBytes } from '../text/keys.js';
import { isProse } from '../text/kinds.js';

const LONGEST_QUOTE = 60;
const MARKED_HEADING = /^(?:#{1,6}|={1,6})[ \t]+(\S.*)$/;
const UNDERLINE = /^([=~^-])\1{2,}\s*$/;

const shortened = (text: string) => {
  const characters = [...fromBytes(text).trim()];
  return characters.length > LONGEST_QUOTE
    ? `${characters.slice(0, LONGEST_QUOTE - 1).join('')}…`
    : characters.join('');
};

/** The first line that has a key, from 1, and the words that stand there. */
export function findKey(text: string, sought: number): { line: number; quote: string } | undefined {
  let found: [start: number, end: number] | undefined;
  forEachKey(text, (key, start, end) => {
    if (key === sought) found ??= [start, end];
  });
  return found && { line: text.slice(0, found[0]).split('\n').length, quote: shortened(text.slice(...found)) };
}

/** In Markdown, reStructuredText or AsciiDoc: the last heading at or before a line. */
export function headingAbove(path: string, text: string, line: number): string | undefined {
  if (!isProse(path)) return undefined;
  const lines = text.split(/\r?\n/, line + 1);
  let heading: string | undefined;
  let inCode = false;
  for (const [at, current] of lines.slice(0, line).entries()) {
    if (current.trimStart().startsWith('```')) inCode = !inCode;
    const isUnderlined = /^\w/.test(current) && !lines[at - 1]?.match(/\w/) && UNDERLINE.test(lines[at + 1] ?? '');
    if (!inCode) heading = isUnderlined ? current : (MARKED_HEADING.exec(current)?.[1] ?? heading);
  }
  return heading && shortened(heading);
}

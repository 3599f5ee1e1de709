// How the page writes ids, dates and paths.
import { isPrintableAscii, visible } from '../../../../kernel/core/words.js';

/** Where `adit explore` writes, unless it is told otherwise. */
export const EXPLORER_FILE = 'adit-explorer.html';

export const shortId = (id: string) => id.replace('blake3:', '').slice(0, 12);

export const dayOf = (seconds: number) => new Date(1_000 * seconds).toISOString().split('T')[0]!;

export const longDayOf = (seconds: number) =>
  new Date(1_000 * seconds).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const percent = (share: number) => (share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`);

/** What adit puts before a path that is not UTF-8. */
export const NOT_UTF8 = 'bytes://';

export const stepsOf = (path: string) =>
  path === '' ? [] : path.slice(path.startsWith(NOT_UTF8) ? NOT_UTF8.length : 0).split('/');

export const isUnder = (path: string, folder: string) =>
  folder === '' || path.startsWith(`${folder}/`, path.startsWith(NOT_UTF8) ? NOT_UTF8.length : 0);

const UNSEEN = /(?! )[\p{Zs}\p{Default_Ignorable_Code_Point}\p{Co}\u2800]/gu;
/** A space at either end of a name, or beside another. */
const HIDDEN_SPACE = /(?<=^| ) | (?= |$)/g;
/** Cyrillic and Greek letters that look like Latin ones. */
const LOOKALIKE = /[аеорсухіјѕԁһАВЕКМНОРСТХІЈЅοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ]/g;

const escaped = (char: string) => `\\u{${char.codePointAt(0)!.toString(16)}}`;

function spelledStep(step: string): string {
  const plain = visible(step.replaceAll('\\', '\\\\').replaceAll('␣', escaped)).replace(HIDDEN_SPACE, '␣');
  if (isPrintableAscii(step)) return plain;
  const seen = plain.replace(UNSEEN, escaped);
  if (isPrintableAscii(step.replace(LOOKALIKE, ''))) return seen.replace(LOOKALIKE, escaped);
  return step === step.normalize() ? seen : `${seen} \\(decomposed)`;
}

/** A path, written so that no other looks the same. A backslash starts all that is not in the name itself. */
export function spelledPath(path: string): string {
  const spelled = stepsOf(path).map(spelledStep).join('/');
  return path.startsWith(NOT_UTF8) ? `${spelled} \\(not UTF-8)` : spelled;
}

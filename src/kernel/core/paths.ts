import { isUtf8 } from 'node:buffer';
import { compareUtf8 } from './order.js';

// This prefix cannot clash with a real path, which has no empty segment. A forged path that starts with it is escaped too.
const ESCAPE = 'bytes://';
const SORTS_OTHERWISE = /^bytes:\/\/|[\ud800-\uffff]/;
const NOT_ASCII = /[\u0080-\uffff]/;

/** The escaped spelling of any bytes: `bytes://`, then printable ASCII as it is and the rest, and `%`, as `%XX`. */
export function escapeBytes(bytes: Uint8Array): string {
  const percent = (char: string) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  const latin1 = Buffer.from(bytes).toString('latin1');
  return ESCAPE + latin1.replace(/[^ -$&-~]/g, percent);
}

/** A name's bytes as a path: the text itself if it is UTF-8, else the `bytes://` escape. */
export function pathFromBytes(bytes: Uint8Array): string {
  if (!isUtf8(bytes)) return escapeBytes(bytes);
  const text = Buffer.from(bytes).toString('utf8');
  return text.startsWith(ESCAPE) ? escapeBytes(bytes) : text;
}

/** Like `pathFromBytes`, for a Latin-1 string that holds one byte in each character. */
export function pathFromLatin1(bytes: string): string {
  return isPlain(bytes) ? bytes : pathFromBytes(Buffer.from(bytes, 'latin1'));
}

/** The exact bytes of a path in adit's output. */
export function pathToBytes(path: string): Uint8Array {
  if (!path.startsWith(ESCAPE)) return Buffer.from(path, 'utf8');
  const bytes = Buffer.from(path.slice(ESCAPE.length), 'utf8')
    .toString('latin1')
    .replace(/%([0-9A-F]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1');
}

/**
 * Spells a repository-relative path as adit reports it: no leading `./`, no doubled or trailing slash, and the
 * `bytes://` escape if it is not UTF-8. Letter case, Unicode forms and backslashes are part of the name and stay.
 */
export function normalizePath(path: string | Uint8Array): string {
  const segments = Buffer.from(typeof path === 'string' ? pathToBytes(path) : path)
    .toString('latin1')
    .split('/');
  return pathFromLatin1(segments.filter((segment) => segment !== '' && segment !== '.').join('/'));
}

function isPlain(text: string): boolean {
  return !NOT_ASCII.test(text) && !text.startsWith(ESCAPE);
}

/** Orders by the names' own bytes, so an escaped path sorts where its real name does. */
export function comparePaths(left: string, right: string): number {
  const escaped = left.startsWith(ESCAPE) || right.startsWith(ESCAPE);
  return (escaped && Buffer.compare(pathToBytes(left), pathToBytes(right))) || compareUtf8(left, right);
}

/** Sorts in place by `comparePaths`. The built-in sort goes first, since it is much faster and nearly always right. */
export function sortPaths(paths: string[]): string[] {
  return paths.sort().some((path) => SORTS_OTHERWISE.test(path)) ? paths.sort(comparePaths) : paths;
}

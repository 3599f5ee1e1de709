// PHP names a class by its namespace, which need not spell the folders of its file.
import { findWhole, runBefore } from './names.js';

const LONGEST_NAME = 200;
const LONGEST_GROUP = 2_000;
const NAMESPACE = /^(?:<\?php[^\n]{0,40}?)?[ \t]*namespace\s+([\w\\]+)\s*[;{]/m;

export const namespaceIn = (path: string, text: string) =>
  path.endsWith('.php') ? NAMESPACE.exec(text)?.[1] : undefined;

/** The namespaces that are written before a name. A string, or a pattern in one, repeats each backslash. */
function prefixBefore(text: string, end: number): string {
  return runBefore(text, end, LONGEST_NAME, (char) => /[\w\\]/.test(char)).replace(/\\+/g, '\\');
}

/** What `use A\B\{` puts before each of the names in its braces. */
function groupAround(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - LONGEST_GROUP), at);
  const opening = before.lastIndexOf('\\{');
  return opening >= 0 && /^[\s\w\\,]*$/.test(before.slice(opening + 2)) ? prefixBefore(before, opening + 1) : '';
}

function isUsedAsClass(text: string, at: number, end: number): boolean {
  const before = text.slice(Math.max(0, at - 20), at);
  return /\b(new|extends|implements|instanceof)\s+$/.test(before) || /^(::|\s+&?\$\w)/.test(text.slice(end, end + 20));
}

/** Where a text names a class: in full, or by as much of its name as the holder's own namespace leaves to say. */
export function mentionsOfClass(text: string, holder: string, namespace: string, name: string) {
  const home = namespaceIn(holder, text);
  const isImported = [`\\${name};`, ` as ${name};`, `use ${name};`].some((ending) => text.includes(ending));
  const found: { at: number; text: string; isExact: true }[] = [];
  for (let at = findWhole(text, name); at >= 0; at = findWhole(text, name, at + 1)) {
    const end = at + name.length;
    if (/^\\+[\w{]/.test(text.slice(end, end + 8))) continue;
    const written = prefixBefore(text, at);
    const prefix = groupAround(text, at) + written;
    const isInFull = prefix.replace(/^\\/, '') === `${namespace}\\`;
    const isFromHome =
      `${home}\\${prefix}` === `${namespace}\\` && (prefix !== '' || (!isImported && isUsedAsClass(text, at, end)));
    if (isInFull || isFromHome) found.push({ at, text: written + name, isExact: true });
  }
  return found;
}

import { baseName, folderOf, readable } from '../../../src/sdk/index.js';

/** What two paths can have in common. */
export type NameKey = `${'stem' | 'word' | 'folder'} ${string}`;

const TEST_WORDS = new Set(['test', 'tests', 'spec']);

/** Without the extension, split at camelCase and punctuation, in lower case. */
function wordsOf(path: string): string[] {
  const spaced = path.replace(/(?<=[^/])\.[^./]*$/, '').replace(/([a-z0-9])(?=[A-Z])/g, '$1 ');
  return spaced.toLowerCase().match(/[a-z0-9\u0080-\uffff]+/g) ?? [];
}

export function nameKeys(path: string): NameKey[] {
  const text = readable(path);
  const stem = wordsOf(baseName(text)).filter((word) => !TEST_WORDS.has(word));
  const keys = Array.from(new Set(wordsOf(text)), (word): NameKey => `word ${word}`);
  keys.push(`folder ${folderOf(text)}`);
  if (stem.length > 0) keys.push(`stem ${stem.join(' ')}`);
  return keys;
}

/** What every path with this key holds, once it is in lower case. */
export function textIn(key: NameKey): string {
  const value = key.slice(key.indexOf(' ') + 1).toLowerCase();
  // The lower case of some other letters depends on their neighbours.
  const runs = value.match(key.startsWith('folder ') ? /(?!\.$)[ -~]+/g : /[a-z0-9]+/g) ?? [];
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '');
}

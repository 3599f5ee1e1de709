import { baseName, folderOf, readable } from '../../../src/sdk/index.js';

/** What two paths can have in common. */
export type NameKey = `${'stem' | 'word' | 'folder'} ${string}`;

const TEST_WORDS = new Set(['test', 'tests', 'spec']);

/** Without the extension, split at camelCase and punctuation, in lower case. */
function wordsOf(path: string): string[] {
  const spaced = path.replace(/(?<=[^/])\.[^./]*$/, '').replace(/([a-z0-9])(?=[A-Z])/g, '$1 ');
  return spaced.toLowerCase().match(/[a-z0-9\u0080-\uffff]+/g) ?? [];
}

const stemOf = (text: string) =>
  wordsOf(baseName(text))
    .filter((word) => !TEST_WORDS.has(word))
    .join(' ');

export function nameKeys(path: string): NameKey[] {
  const text = readable(path);
  const stem = stemOf(text);
  const keys = Array.from(new Set(wordsOf(text)), (word): NameKey => `word ${word}`);
  keys.push(`folder ${folderOf(text)}`);
  if (stem !== '') keys.push(`stem ${stem}`);
  return keys;
}

/** A test for whether a key is among a path's, which is much quicker than listing those. */
export function keyMatcher(key: NameKey): (path: string) => boolean {
  const value = key.slice(key.indexOf(' ') + 1);
  if (key.startsWith('folder ')) return (path) => folderOf(readable(path)) === value;
  // The lower case of other letters than these can depend on their neighbours.
  const [start = ''] = /[a-z0-9]+/.exec(value) ?? [];
  const isStem = key.startsWith('stem ');
  return (path) => {
    const text = readable(path);
    if (!text.toLowerCase().includes(start)) return false;
    return isStem ? stemOf(text) === value : wordsOf(text).includes(value);
  };
}

import { append, baseName, folderOf, readable } from '../../../src/sdk/index.js';
import { languageOf } from '../../source/index.js';
import type { Clue } from './clue.js';

const OF_ANY_TEST = /^(tests?|specs?|e|unit|it|t|src|lib|main|\d+)$/;
/** Such a file stands for its folder. */
const OF_ANY_FOLDER = /^(index|mod|lib|main|__init__)\./;
const PART_OF_NAME = 0.3;

function wordsOf(text: string): string[] {
  const words = (readable(text).match(/\p{Lu}?\p{Ll}+\d*|\p{Lu}+\d*(?!\p{Ll})|\p{Lo}+|\d+/gu) ?? []).map((it) =>
    it.toLowerCase(),
  );
  return words.filter((word) => !OF_ANY_TEST.test(word)).map((word) => word.replace(/(?<=..[^s])s$/, ''));
}

/** What a file is about, by its name. */
function subjectOf(path: string): string[] {
  const name = baseName(path);
  const words = OF_ANY_FOLDER.test(name) ? [] : wordsOf(name.replace(/(\.\w+)?\.snap$|\.\w+$/, ''));
  return words.length > 0 ? words : wordsOf(folderOf(path)).slice(-1);
}

/** From 0 to 1: how much of their folders two paths have in common. */
function nearness(a: string, b: string): number {
  const [ofA, ofB] = [new Set(wordsOf(folderOf(a))), new Set(wordsOf(folderOf(b)))];
  const common = [...ofA].filter((word) => ofB.has(word)).length;
  return (common + 1) / (ofA.size + ofB.size - common + 1);
}

/** Finds the tests that are named after a file, or whose name holds all of the file's. */
export function nameMatcher(suite: ReadonlySet<string>): (because: string) => Clue[] {
  const byWord = new Map<string, { test: string; words: string[] }[]>();
  for (const test of suite) {
    const words = subjectOf(test);
    for (const word of new Set([...words, words.join('')])) append(byWord, word, { test, words });
  }
  return (because) => {
    const own = subjectOf(because);
    const ecosystem = languageOf(because)?.ecosystem;
    const isRelated = ({ test }: { test: string }) =>
      (languageOf(test)?.ecosystem ?? ecosystem) === ecosystem || !ecosystem;
    const isSame = ({ words }: { words: string[] }) => words.join('') === own.join('');
    const same = (byWord.get(own.join('')) ?? []).filter((it) => isSame(it) && isRelated(it));
    const wider = (byWord.get(own[0]!) ?? []).filter(
      (it) => !isSame(it) && isRelated(it) && own.every((word) => it.words.includes(word)),
    );
    function cluesOf(found: typeof same, strength: number, reason: string): Clue[] {
      const near = found.map(({ test }) => nearness(test, because));
      const nearest = near.reduce((most, it) => Math.max(most, it), 0);
      return found.map(({ test }, at) => {
        const share = near[at]! / nearest;
        return { test, because, kind: 'name', strength: strength * share * share, reason, inferred: true };
      });
    }
    return [
      ...cluesOf(same, 1, `is named after ${baseName(because)}`),
      ...cluesOf(wider, PART_OF_NAME / Math.sqrt(wider.length), `is named like ${baseName(because)}`),
    ];
  };
}

// Leads from what tests use without importing it, such as a fixture, to those tests.
import { append, baseName, folderOf, foldersAbove } from '../../../src/sdk/index.js';
import type { Clue } from './clue.js';

/** A test names a fixture by its file's name, by that less its extension, or by a folder of it. */
function namesOf(path: string): string[] {
  const name = baseName(path);
  const inner = /(?:fixtures?_*|test[-_]?data|resources|test_apps)\/([^/]+)\//i.exec(path)?.[1];
  return [...new Set([name, name.replace(/\.\w+$/, ''), inner ?? name])];
}

const QUOTED_PART = /(?<=["'`/])[\w.@+-]+(?=["'`/])/g;

/** Collects which tests mention each of some files in a string. */
export class Mentions {
  readonly #testsWith: Map<string, string[]>;

  constructor(paths: readonly string[]) {
    this.#testsWith = new Map(paths.flatMap(namesOf).map((name) => [name, []]));
  }

  read(test: string, text: string): void {
    for (const word of new Set(text.match(QUOTED_PART))) this.#testsWith.get(word)?.push(test);
  }

  /** By the name that fewest tests have, since that says most. */
  cluesFor(because: string): Clue[] {
    const found = namesOf(because).map((name) => ({ name, tests: this.#testsWith.get(name) ?? [] }));
    return found.flatMap(({ name, tests }, at) =>
      tests.map((test): Clue => {
        const strength = 1 / Math.sqrt(tests.length) / (at === 0 ? 1 : 2);
        return { test, because, kind: 'fixture', strength, reason: `mentions ${name}`, inferred: true };
      }),
    );
  }
}

/** Finds the tests in the nearest folder above a file that has any, as for a `conftest.py`. */
export function folderMatcher(suite: ReadonlySet<string>): (because: string, isSupport: boolean) => Clue[] {
  const testsUnder = new Map<string, string[]>();
  for (const test of suite) for (const folder of foldersAbove(test)) append(testsUnder, folder, test);
  return (because, isSupport) => {
    const folder = isSupport ? foldersAbove(because).find((it) => testsUnder.has(it)) : folderOf(because);
    const tests = (testsUnder.get(folder!) ?? []).filter((test) => isSupport || folderOf(test) === folder);
    const reason = `lies near ${baseName(because)}`;
    return tests.map((test) => ({ test, because, kind: 'folder', strength: 1 / tests.length, reason, inferred: true }));
  };
}

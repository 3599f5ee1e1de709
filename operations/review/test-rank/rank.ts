import { append, comparePaths } from '../../../src/sdk/index.js';
import type { Clue } from './clue.js';

/** Chosen by the measurement in docs/reference/accuracy.md. */
const WEIGHTS: Readonly<Record<Clue['kind'], number>> = {
  changed: 1,
  name: 0.5,
  reference: 1,
  fixture: 1,
  history: 1.5,
  import: 0.4,
  folder: 0.3,
};

const weightOf = ({ kind, strength }: Clue) => WEIGHTS[kind] * strength;
/** A name tells well which test comes first, but what was seen is the better thing to say. */
const worthSaying = (clue: Clue) => weightOf(clue) * (clue.kind === 'name' ? 0.4 : 1);

/** Each test with its best reason: the changed ones, and then the rest by the sum of their best clue of each kind and file. */
export function rankTests(clues: readonly Clue[]): Clue[] {
  const byTest = new Map<string, Clue[]>();
  for (const clue of clues) append(byTest, clue.test, clue);
  const ranked = Array.from(byTest.values(), (all) => {
    const best = new Map<string, number>();
    for (const clue of all) {
      const key = `${clue.kind} ${clue.because}`;
      best.set(key, Math.max(best.get(key) ?? 0, weightOf(clue)));
    }
    const changed = all.find(({ kind }) => kind === 'changed');
    const clue = changed ?? all.reduce((first, it) => (worthSaying(it) > worthSaying(first) ? it : first));
    return { clue, isChanged: Number(Boolean(changed)), score: [...best.values()].reduce((sum, it) => sum + it) };
  });
  ranked.sort((a, b) => b.isChanged - a.isChanged || b.score - a.score || comparePaths(a.clue.test, b.clue.test));
  return ranked.map(({ clue }) => clue);
}

import { sortPaths } from '../../../src/sdk/index.js';
import type { KnownFile } from '../past/known-file.js';
import type { Edit } from '../text/edit.js';

/** What the changed files say for one other file. */
export interface Voice {
  sum: number;
  max: number;
  /** The changed file that says most, and the key by which it does, if any. */
  because: Edit;
  key: number | undefined;
}

/** One kind of evidence, by the path that it speaks for. */
export class Signal {
  readonly voices = new Map<string, Voice>();

  note(path: string, because: Edit, amount: number, key?: number): void {
    const voice = this.voices.get(path);
    if (!voice) {
      this.voices.set(path, { sum: amount, max: amount, because, key });
      return;
    }
    voice.sum += amount;
    if (amount <= voice.max) return;
    voice.max = amount;
    voice.because = because;
    voice.key = key;
  }

  noteShares(because: Edit, votes: ReadonlyMap<KnownFile, number>, total: number): void {
    for (const [{ path }, weight] of votes)
      if (path !== null && path !== because.path) this.note(path, because, weight / total);
  }

  max(path: string): number {
    return this.voices.get(path)?.max ?? 0;
  }

  sum(path: string): number {
    return this.voices.get(path)?.sum ?? 0;
  }

  /** The paths with the highest sums, but for those to `skip`. */
  best(count: number, skip: ReadonlySet<string>): string[] {
    const sums: number[] = [];
    for (const [path, { sum }] of this.voices) if (sum > 0 && !skip.has(path)) sums.push(sum);
    const least = Float64Array.from(sums).sort().at(-count) ?? 0;
    const [above, level] = [[] as string[], [] as string[]];
    for (const [path, { sum }] of this.voices)
      if (sum > 0 && sum >= least && !skip.has(path)) (sum > least ? above : level).push(path);
    return [...above, ...sortPaths(level)].slice(0, count);
  }
}

/** Close to the logarithm to base 2, from 1 up. Unlike `Math.log2`, it gives the same bits on every engine. */
export function roughLog(value: number): number {
  const whole = 31 - Math.clz32(value);
  return whole + value / 2 ** whole - 1;
}

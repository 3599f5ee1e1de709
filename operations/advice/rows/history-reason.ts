import { counted } from '../../../src/sdk/index.js';
import { type KnownFile, RECENT } from '../past/known-file.js';
import { sharedChanges } from '../past/shared-changes.js';

/** A reason, given the name of the changed file, and the words at the place that it points to. */
export type Wording = (name: string, quote: string) => string;

const WINDOWS = [RECENT, 50, 20, 10, 5];

/**
 * Says how often two files have changed together. A rank weighs the newer changes more, so the count is over as many of
 * the newest as gives the share nearest to `weight`. Undefined if they never have.
 */
export function historyReason(file: KnownFile, because: KnownFile, weight: number): Wording | undefined {
  let best: { times: number; changes: number; gap: number } | undefined;
  for (const window of WINDOWS) {
    const [times, changes] = [sharedChanges(file, because, window).length, Math.min(window, because.changes.length)];
    const gap = Math.abs(times / changes - weight);
    if (times > 0 && (!best || gap < best.gap)) best = { times, changes, gap };
  }
  const count = best && `${best.times} of the last ${counted(best.changes, 'change')}`;
  return count === undefined ? undefined : (name) => `changed in ${count} to ${name}`;
}

export const BY_NAME: Wording = (name) => `has a name or a folder like that of ${name}`;
export const BY_ACTIVITY: Wording = () => 'changes often';

/** Names a file in a reason by as little of its path as tells it from the others that were asked about, and from the row's. */
export function shortName(path: string, others: readonly string[]): string {
  const segments = path.split('/');
  const isVague = /^(index|__init__|mod|main|lib|package|README)\./.test(segments.at(-1)!);
  for (let count = isVague ? 2 : 1; count < segments.length && !path.startsWith('bytes://'); count++) {
    const name = segments.slice(-count).join('/');
    if (!others.some((other) => other !== path && `/${other}`.endsWith(`/${name}`))) return name;
  }
  return path;
}

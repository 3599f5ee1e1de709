// What an interrupted command still has to do before its process ends.
import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_MS = 5_000;

const due = new Set<Promise<unknown>>();

/** Holds the exit back until this settles, for a few seconds at most. */
export function beforeExit<T>(work: Promise<T>): Promise<T> {
  due.add(work);
  return work.finally(() => due.delete(work));
}

export async function finishBeforeExit(): Promise<void> {
  if (due.size > 0) await Promise.race([Promise.allSettled(due), sleep(LONGEST_MS)]);
}

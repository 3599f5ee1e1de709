// Loading this adds handlers for signals, which few commands need, so it is imported only when a lock is taken.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { mayBeHeld } from './held-files.js';

/** A holder that has not renewed its lock for this long has died. */
const STALE_MS = 10_000;
const PAUSE_MS = 200;
/** Windows refuses to make a lock while the last holder's is still being removed. */
const MOST_REFUSALS = 25;

/** Waits until no process on this file system holds the lock of `path`, and holds it during the work. */
export async function withLock<T>(path: string, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const options = { realpath: false, stale: STALE_MS, update: STALE_MS / 5, onCompromised: () => undefined };
  for (let refusals = 0; ; ) {
    const release = await lock(path, options).catch((error) => {
      const isBeingRemoved = mayBeHeld(error) && ++refusals <= MOST_REFUSALS;
      if (error.code !== 'ELOCKED' && !isBeingRemoved) throw error;
    });
    if (release) return work().finally(() => release().catch(() => undefined));
    await sleep(PAUSE_MS, undefined, { signal });
  }
}

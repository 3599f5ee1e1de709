import { setTimeout as sleep } from 'node:timers/promises';
import { elapsedMs } from '../../kernel/core/clock.js';
import { type Backend, StorageError } from '../backend.js';

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [250, 4_000];
/** How long the store may fail without a break, before its calls do. */
const PATIENCE_MS = 5 * 60_000;

/** For a cluster, where the store is no cache that can be done without: its calls wait out a failure that may pass. */
export function patient(backend: Backend, notice: (text: string) => void, signal?: AbortSignal): Backend {
  let failingSince: number | undefined;
  function again<Given extends unknown[], Result>(call: (...given: Given) => Promise<Result>) {
    return async (...given: Given): Promise<Result> => {
      for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        try {
          const result = await call.apply(backend, given);
          failingSince = undefined;
          return result;
        } catch (error) {
          if (!(error instanceof StorageError && error.mayPass)) throw error;
          if (failingSince === undefined)
            notice(`The store at ${backend.location} fails (${error.code}). Waiting for it.`);
          failingSince ??= elapsedMs();
          if (elapsedMs() - failingSince > PATIENCE_MS) throw error;
        }
        await sleep(pause, undefined, { signal });
      }
    };
  }
  const { location, read, stat, list, write, sync, move, remove } = backend;
  return {
    location,
    read: again(read),
    stat: again(stat),
    list: again(list),
    write: again(write),
    sync: again(sync),
    move: again(move),
    remove: again(remove),
  };
}

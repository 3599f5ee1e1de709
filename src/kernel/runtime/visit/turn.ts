import { canonicalJson } from '../../core/json.js';
import type { ActionKey } from '../../documents/run.js';
import type { ActionCache } from '../actions/cache.js';

/** By cache and key, the end of the last turn that was asked for. */
const queues = new WeakMap<ActionCache, Map<string, Promise<unknown>>>();

/** Runs that share a cache take turns at an action, so that the first computes it and the others find it cached. */
export class Turn {
  end: () => void = () => undefined;
  readonly #ended = new Promise<void>((resolve) => {
    this.end = resolve;
  });

  async take(cache: ActionCache, key: ActionKey): Promise<void> {
    const queue = queues.get(cache) ?? new Map<string, Promise<unknown>>();
    const name = canonicalJson([key.implementation, key.repository ?? null, key.parameters, key.inputs]);
    const before = queue.get(name);
    const last: Promise<unknown> = Promise.all([before, this.#ended]).then(
      () => queue.get(name) === last && queue.delete(name),
    );
    queues.set(cache, queue.set(name, last));
    await before;
  }
}

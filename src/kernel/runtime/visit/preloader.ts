import { loadArrow } from '../../frames/artifact.js';
import type { Plan } from '../../graph/plan.js';
import type { PlannedNode } from '../../graph/typing.js';
import { Refusal } from '../../types/refusal.js';
import type { Host } from '../host.js';

/** Long enough for a read to have started its process. */
const PRELOAD_AFTER_MS = 15;

/**
 * Loads the libraries that later nodes need. A read that misses the cache mostly waits on a process, and what follows
 * it will likely miss too.
 */
export class Preloader {
  readonly #plan: Plan;
  readonly #host: Host;
  #timer: NodeJS.Timeout | undefined;

  constructor(plan: Plan, host: Host) {
    this.#plan = plan;
    this.#host = host;
  }

  /** Only the first call counts. */
  startAfter(node: PlannedNode): void {
    const { nodes } = this.#plan;
    const later = nodes.slice(nodes.indexOf(node) + 1).flatMap(({ operation }) => operation.contract.tools ?? []);
    this.#timer ??= setTimeout(() => {
      // A failure surfaces where the library is used.
      loadArrow().catch(() => undefined);
      try {
        for (const tool of new Set(later)) this.#host.load(tool);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }, PRELOAD_AFTER_MS);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}

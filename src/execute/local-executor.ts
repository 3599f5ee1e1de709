import { logicalBytes } from '../kernel/rey/rules.js';
import type { Action, ActionResult, ArtifactExchange, Executor } from '../kernel/runtime/actions/action.js';
import { operationName } from '../kernel/types/operation.js';
import type { RunnableOperation } from '../sdk/operation.js';
import type { Machine } from './machine.js';
import { NeedsWorker, performAction } from './perform.js';
import type { PoolExecutor } from './pool-executor.js';
import type { Piece, Setting } from './protocol.js';

/** Below this, a built-in operation takes about as long as a worker takes to start, and well under a second. */
const MOST_INLINE_BYTES = 2 ** 23;
const MOST_SKIMMED_BYTES = 2 ** 26;

interface LocalOptions {
  readonly operations: Readonly<Record<string, RunnableOperation>>;
  readonly machine: Machine;
  /** Asked for when the first worker is needed. */
  setting(): Setting;
  /** Sends small actions to workers too, to show that they are portable. */
  readonly alwaysInWorker: boolean;
}

/** Runs small actions inline. The rest go to the pool, where they can be ended, and a crash costs only their node. */
export class LocalExecutor implements Executor {
  readonly #options: LocalOptions;
  #pool: Promise<PoolExecutor> | undefined;

  constructor(options: LocalOptions) {
    this.#options = options;
  }

  #openPool(): Promise<PoolExecutor> {
    const { setting, machine } = this.#options;
    this.#pool ??= import('./pool-executor.js').then(
      ({ PoolExecutor }) => new PoolExecutor(setting(), machine.options),
    );
    return this.#pool;
  }

  #startsInline({ inputs }: Action, { origin, contract }: RunnableOperation): boolean {
    if (origin !== 'built-in') return origin === 'at-hand';
    const most = contract.skims ? MOST_SKIMMED_BYTES : MOST_INLINE_BYTES;
    return !this.#options.alwaysInWorker && logicalBytes(inputs.map(({ info }) => info)) <= most;
  }

  async execute(action: Action, artifacts: ArtifactExchange, signal: AbortSignal): Promise<ActionResult> {
    const { operations, machine } = this.#options;
    const operation = operations[operationName(action.key.operation)]!;
    const helpers = {
      moveToWorker() {
        throw new NeedsWorker();
      },
      runPiece: async (piece: Piece) => (await this.#openPool()).runPiece(action, piece, signal),
    };
    try {
      if (this.#startsInline(action, operation))
        return await performAction({ action, operation, machine, signal }, artifacts, helpers);
    } catch (error) {
      if (!(error instanceof NeedsWorker)) throw error;
    }
    return (await this.#openPool()).execute(action, artifacts, signal);
  }
}

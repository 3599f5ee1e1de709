import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import { canonicalJson } from '../kernel/core/json.js';
import { storedArtifact } from '../kernel/frames/artifact.js';
import {
  type Action,
  type ActionResult,
  type ArtifactExchange,
  type Executor,
  fromListed,
} from '../kernel/runtime/actions/action.js';
import { fromNoAnswer } from '../kernel/runtime/actions/no-answer.js';
import type { MachineOptions } from './machine.js';
import { runInPool } from './pool.js';
import type { Piece, PieceResult, Setting } from './protocol.js';

/** Sends every action to a worker process on this machine. */
export class PoolExecutor implements Executor {
  readonly #setting: Setting;
  readonly #options: MachineOptions;
  /** The scheduler bounds the actions. Pieces have a bound of their own, since an action waits for its pieces. */
  readonly #inTurn: LimitFunction;

  constructor(setting: Setting, options: MachineOptions) {
    this.#setting = setting;
    this.#options = options;
    this.#inTurn = pLimit(options.jobs);
  }

  async execute(action: Action, artifacts: ArtifactExchange, signal: AbortSignal): Promise<ActionResult> {
    const files: Record<string, Uint8Array> = {};
    for (const { info, type } of action.inputs)
      files[info.artifact_id] = await (await artifacts.get(info, fromListed(type))).read();
    const json = canonicalJson({ setting: this.#setting, action });
    const reply = await runInPool({ json, files }, this.#options, signal);

    const result: ActionResult = JSON.parse(reply.json);
    if (result.kind !== 'answer') return result;
    for (const { port, type } of action.outputs) {
      const info = result.outputs[port]!;
      const read = async () => reply.files[info.artifact_id]!;
      await artifacts.put(storedArtifact(fromListed(type), { info, read }));
    }
    return result;
  }

  /** Throws what the piece threw. */
  runPiece(action: Action, piece: Piece, signal: AbortSignal): Promise<unknown> {
    setMaxListeners(0, signal);
    return this.#inTurn(async () => {
      const json = JSON.stringify({ setting: this.#setting, action, piece });
      const result: PieceResult = JSON.parse((await runInPool({ json, files: {} }, this.#options, signal)).json);
      if (result.kind !== 'piece') throw fromNoAnswer(result);
      return result.output;
    });
  }
}
